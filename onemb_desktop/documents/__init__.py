"""PDF, Word, Excel, slides and pictures, read into text with places. `reading` is the way in.

- **PDF.** Its real pages, their text, form values, comments and links. Not shown: text beyond a page's edge. A
  scan has no text to find, and a quote cites its page. In the text, what is struck out or raised looks like the
  rest.
- **Word.** Text, tables, headings and list numbers, text boxes, pictures, headers, footers, notes, comments and
  hidden text. Tracked changes stand as `{+inserted+}` and `[-deleted-]`. Not shown: pages, fonts and colours.
- **Slides.** Text, tables, pictures, speaker's notes and comments, in stored order; hidden slides, marked as
  such. Not shown: layout, colours, and what comes from the master.
- **Workbook.** Values in their number formats, formulas, fills, text colours and merged cells; hidden sheets,
  rows and columns, marked as such. A last tab has charts, pictures, comments, links, rules and named ranges.
  Frozen headings stand beside the columns' letters and the rows' numbers. Not shown: borders, and the effect of
  conditional formats.
- **Picture.** PNG, JPEG, GIF, WebP, BMP and TIFF. Not shown: frames after the first.

A chart is given by its titles and data, a diagram by its words, and an equation on one line. A line above the
file says so, and counts embedded files and pictures that cannot be shown. No comment's or revision's author is
shown or sent.

A formula with no saved value shows as that formula. So does the 0 that XlsxWriter saves in its place.

**Where LibreOffice is found**, it calculates those values, and the file says so; an error such as `#NAME?` is
then shown as it came. It is not asked where a workbook uses a function that many of its versions lack, such as
`XLOOKUP`, or refers outside itself. **True pages** shows its rendering of a Word document, slides or a workbook.
It gets a copy with no outside links, in a new profile with macros off. `ONEMB_LIBREOFFICE` names its program, or
if empty turns it off.

Files are read in a separate process, which runs no macro and follows no link. A file that is damaged, needs a
password, is too large or is of another kind (such as `.doc`, `.xls` or `.odt`) gets a sentence and **Open in its
own app**. That opens a copy without metadata, asks first where it could hold macros, and only saves what could be
a program.
"""
