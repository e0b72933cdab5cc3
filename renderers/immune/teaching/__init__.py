"""The words of the briefing, the first-time notes and the lessons."""
