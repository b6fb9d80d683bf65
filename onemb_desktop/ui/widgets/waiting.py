"""Waiting for slow work behind a progress dialog."""
