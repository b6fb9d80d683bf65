"""What every summary is built from: tables, charts and numerals."""
