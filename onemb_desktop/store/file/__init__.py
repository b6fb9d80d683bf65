"""The SQLite file itself: connections, locks, the write-ahead log, tables and migrations."""
