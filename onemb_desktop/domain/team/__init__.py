"""Records and rules for packets, returns and rulings."""
