"""What limits a report's findings. None that applies can be left out."""
