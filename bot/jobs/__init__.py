"""Stored work, done in the background: the worker, and one module for each kind of job."""
