"""Requests in bulk: their lines, and the providers' interfaces for them."""
