"""The log of changes to settings, weights, wordings and prompts."""
