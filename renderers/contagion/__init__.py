"""The words and pictures that Pandemic and Iberia share."""
