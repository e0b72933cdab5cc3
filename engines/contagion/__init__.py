"""What Pandemic and Iberia share. Nothing here asks which of them is being played."""
