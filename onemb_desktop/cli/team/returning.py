"""The command with which an expert saves their return."""
