"""Turning CSV, JSON, workbooks, Parquet and folders into rows, whatever the rows mean.

A file's kind is found from its content, whatever it is called: CSV, TSV, JSON, JSON Lines, a Markdown table, a
workbook or Parquet. Any of them may be gzipped. In a folder, only files with the usual endings (with or without
`.gz`) are opened, and links are never followed.

- In a Parquet file, the "line" in a message is the row's number. NaN is an empty cell.
- In CSV and TSV, an apostrophe before `=`, `+`, `-`, `@` or a space is taken off, since exports put it there to
  keep a text from running as a formula.
- A merged cell counts in every row and named column that it covers. A row merged across the whole table is a
  heading, and is passed over with a warning.
- `blind_mark` holds what an expert had marked before seeing a verdict. It is logged first, and `mark` replaces
  it.

A text file that is not UTF-8 has its encoding guessed from its first 4 MB. The import then names the encoding and
shows a line as it was read, because the guess can be wrong: a Windows-1252 sheet with only a few words or signs
such as “Größe” or “§” is often taken for something else, and so is damaged UTF-8. UTF-16 with no byte-order mark
may have to be chosen. Choose another in the import dialog, or with `--encoding windows-1252` for every file and
`--encoding FILE=E` for one. A file with bytes that do not belong to its encoding is refused, with the line. To
put a garbled import right, withdraw it and import the file again. An attached file is stored as it came; its
encoding is guessed when it is shown, with a notice, or sent to a judge.

Cells may be separated by commas, semicolons, tabs or bars, with title rows above the header and empty rows
anywhere. In a TSV where every line is a whole row and some quotation mark encloses no cell, all quotation marks
are text.

Numbers may have decimal commas, thousands separators, currency signs and a Unicode minus. `1,234` and `1.234`
follow the rest of the file. With nothing to go by, a file separated by semicolons is refused, and so is `1,234`
in one separated by tabs; elsewhere the point is the decimal mark.

Every visible sheet of an XLSX, XLS or ODS workbook is read as a table of its own, so one workbook can hold tasks,
hours and wages. Hidden sheets, and those that are not tables, are named in a warning. Formulas give their last
saved result. In XLSX, one with none is an error that names the cell, or a warning if its column is not used; so
is a sheet whose formulas all read 0 and await calculation. In XLSX an error such as `#REF!` is read as that text;
in XLS and ODS it may be read as empty. A message's line number is the sheet's row number.
"""
