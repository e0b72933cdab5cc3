"""Talking to Discord: its address, limits, errors and permissions, and sending messages."""
