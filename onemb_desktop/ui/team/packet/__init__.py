"""What an expert sees of a packet."""
