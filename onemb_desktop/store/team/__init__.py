"""Packets and returns, on the lead's side and on the expert's."""
