"""Work that needs a processor for a while, kept off the event loop: drawing and thinking."""
