"""The team's work, in words."""
