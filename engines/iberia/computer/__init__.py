"""Iberia's computer players: what they add to those in `engines.contagion.computer`."""
