"""What a report says, in order, apart from how it looks."""
