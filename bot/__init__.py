"""Tables, the store, delivery, settings and the command line."""

__all__: list[str] = []
