"""A return: the work that an expert sends back from a packet."""
