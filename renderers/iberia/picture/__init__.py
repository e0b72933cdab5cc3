"""Iberia's pictures: a page of an old atlas."""
