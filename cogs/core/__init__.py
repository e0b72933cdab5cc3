"""What every feature is built from: routing, the interaction's context, replies and places."""
