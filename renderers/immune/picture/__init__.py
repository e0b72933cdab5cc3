"""Immune's pictures: the table, a hand and the cards, all with drawings of our own."""
