"""Getting screens to Discord."""
