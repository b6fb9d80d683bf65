"""The Report page: its choices and its preview."""
