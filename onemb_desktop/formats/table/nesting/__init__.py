"""Turning nested values into columns that are named by their paths.

The rows of a JSON file are its lines or its array's items. Where the file is one object, they are its largest
list or keyed collection, whose keys become the column `(key)`. `{rater: {item: mark}}` gives a row for each item.
Nested values, also as JSON or Python text in a cell, then become columns:

- **An object.** A column for each field: `scores.accuracy`.
- **A list of up to 20 grades.** A column for each place: `votes[1]`, `votes[2]`.
- **Chat messages.** `messages.prompt`, and the last answer as `messages.response`.
- **Any other list, or an object keyed by criteria, raters or models.** A row for each item: `marks[].label`, with
  its place or key in `marks[#]`.

Lists of one length run together, as a rubric and its verdicts do, and a row in which they differ is an error. A
list gives rows only if one of its columns has a role. A value more than 8 levels deep stays whole. A field that
you map as a whole is not taken apart.
"""
