"""What a host has set up: settings, the `.env` file, and files that change a game."""
