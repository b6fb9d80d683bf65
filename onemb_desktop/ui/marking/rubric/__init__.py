"""The list of criteria beside a response."""
