"""The contract that every game keeps, and the parts that every game is built from."""
