"""Public benchmarks' files.

Benchmarks' files are recognised by their content, alone or in a folder, in any order, as JSON, JSON Lines or Parquet.
A CSV file works too if its lists are written as JSON (Label Studio's CSV aside). Fields that onemb does not use are
named, and kept with the task, criterion or response.
"""
