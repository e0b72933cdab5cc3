"""How people say the moves that they type."""
