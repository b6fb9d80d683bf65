"""The JSON that commands print, that the Python API returns and that a report carries as its figures.
Every key is written out here, so that renaming a class or a field changes none. A released key never changes.

`--json` prints one JSON document on standard output; progress and warnings go to standard error. A figure is
`{value, low, high, reason}`, with `null` and a reason where it or its interval is undefined. Shares run from 0 to
1, and money is rounded to cents.

In a judge of `agreement`, `finding` is `meets`, `falls_short` or `not_enough_marks`. Each of its `uses` is `yes`,
`no` or `unsettled`, and `marking` can be `qualified`; ranking is left out with one model, and all but marking
with nothing to score. `rests_on_strict` says whether strict κ decides. `scales` come most marked first, and each
`table` has a row for each of the experts' levels. `status` counts leaves, and current marks of yes, no, a level
or not applicable.

A ruling's `cause` is `rulings-differ`, `conflict`, `tie` or `unsure`. The `standing` of a task's hours is `none`,
`accepted-suggestion`, `one-estimate`, `far-apart` or `close`. An empty `subset` of a rate stands for the whole
domain. A check of `doctor` is `ok`, `warning` or `failed`. Under `recomputed`, `verify` lists `discrepancies`,
any of which fails the report, and at most 50 `newer_figures`.
"""
