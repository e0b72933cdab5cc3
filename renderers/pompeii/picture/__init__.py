"""The board and a hand, drawn."""
