"""What the pictures of Pandemic and Iberia share."""
