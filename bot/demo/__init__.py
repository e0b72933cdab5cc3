"""The real bot in a simulated Discord server, played from a page in the browser."""
