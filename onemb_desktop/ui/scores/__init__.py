"""What the Scores page asks of the user."""
