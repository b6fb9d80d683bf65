"""The PDF report's layout."""
