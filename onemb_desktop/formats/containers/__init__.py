"""Turning CSV, JSON, workbooks, Parquet and folders into rows, whatever the rows mean."""
