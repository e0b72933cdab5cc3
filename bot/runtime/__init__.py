"""The bot as a running process: its start and stop, its log, and its monitoring."""
