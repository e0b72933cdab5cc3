"""The database, which is the only truth. Nothing here knows Discord."""
