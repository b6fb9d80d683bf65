"""What can be said of the models beyond their scores."""
