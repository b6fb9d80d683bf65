"""Figures for packets, returns and rulings."""
