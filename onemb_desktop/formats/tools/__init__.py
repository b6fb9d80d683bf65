"""Other tools' exports.

A tool's log is read as a table with a row for each mark, so its roles, words and cut can be changed like any other's. A
call that failed has no response, and its line is named.
"""
