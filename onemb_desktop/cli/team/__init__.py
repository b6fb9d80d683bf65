"""Commands for packets, returns and rulings."""
