"""Pages and dialogs for packets, returns and rulings."""
