"""Reading a table whose columns and words are the user's own. `any_table` is the way in."""
