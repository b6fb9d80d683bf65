"""The readers of Word documents, slides and workbooks, which are all zips of XML."""
