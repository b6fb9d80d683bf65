"""Working with experts by files: packets out, and returns in."""
