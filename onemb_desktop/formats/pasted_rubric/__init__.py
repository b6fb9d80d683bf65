"""A rubric on the clipboard: a list as people type it, or rows of a sheet.

onemb shows what it read before it takes anything, and points out each weight that it assumed. You can type over a
weight, and tick a line that it took for a heading. It also says where the weights do not add up to a pasted
total.

- **A numbered or bulleted list.** One criterion for each item. Indented items are nested.
- `(10 points)`, `[+7]`, `(weight: 6)`, `(−10)`, `: 5 pts`, `（扣3分）`: That weight, before or after the wording.
- `– 5 points`: +5, or −5 where every other weight has a sign. Either is pointed out.
- A bare `(5)`: A weight only where most items have one, since it may be a citation. It is pointed out.
- **A weight with no sign under a heading or type such as "Penalties".** Negative, and pointed out.
- **No weight.** +1, and pointed out.
- **Rows of a spreadsheet or table.** By their header. With none, the first long text is the criterion, a column
  of numbers the weight, and further text the types and the rationale.
"""
