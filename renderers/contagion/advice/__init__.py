"""Why a computer player makes a move, in words."""
