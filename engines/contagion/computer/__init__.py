"""What the computer players of both games share. docs/computer-players.md gives the method."""
