"""What the figures of every feature are built from."""
