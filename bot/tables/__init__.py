"""What goes on at a table, whatever the game: no Discord, no database, no clock but `now`."""
