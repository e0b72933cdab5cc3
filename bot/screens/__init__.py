"""Every message that the bot shows, as plain data. Nothing here imports Discord."""
