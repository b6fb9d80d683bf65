"""The JSON of the signed report."""
