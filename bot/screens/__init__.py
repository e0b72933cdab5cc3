"""Every message that the bot shows, as plain data. Nothing here does I/O or draws."""
