"""What Mark's keys, buttons and menu items do, by the names in `keys`."""
