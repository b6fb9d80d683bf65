"""Reading a table whose columns and words are the user's own. `any_table` is the way in."""

from onemb_desktop.formats.table.mapping.any_table import NAME, read, recognises

__all__ = ["NAME", "read", "recognises"]
