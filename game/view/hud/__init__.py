"""What the player is told in words and signs, over the picture."""
