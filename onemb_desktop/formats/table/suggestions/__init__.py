"""Guessing what a table's columns and words mean. It is all pure, and a guess is only ever put to the user.

Suggestions rest on the words of the headers, in English and Chinese, and on the first 300 rows, with any later
ones that fill a rarely filled column. Words and scales rest on the whole file.

- **A column that is the majority, mean, median, sum, least or greatest of others, or says whether they agree.**
  `ignore`; you may make it the ruling. It must fit in 98% of rows and, unless its name hints at it, on 8 rows
  where the others differ, and be no copy of one of them. A judge's column with no such hint, one of a series such
  as `rater 3`, or a criterion that an expert and a judge both have is never taken for one.
- **Confidence, time, tokens and the like.** Nothing: they are no marks.
- **A score beside whether it passed.** The second, and `ignore` for the score.
- **Two words.** Yes for the good one, as with safe and unsafe. Where that is not plain, it asks.
- **Whole numbers, halves or quarters; three or more labels.** A scale. A highest rating of 3 in under 10 marks,
  or of 4 in under 50, is taken as out of 5. Ratings side by side share a scale, as does one criterion in several
  files. Labels get an order only if they are familiar ones, and 1 and 2 only on a quality such as correctness.
- **Totals up to 50 that span at most 11 numbers, such as 18 to 25.** Those numbers as a scale. It serves for κ,
  but scores then run from the lowest mark given.
- **Other scores; or scores beside a rater's yes and no.** A cut in the middle of their range, such as 0.5.
- `ann_tone` and `ann_style` beside `judge_tone` and `judge_style`: One more rater on those criteria.
- A `prompt` column of single names, such as `strict`, that differs within a task: `model`, so that the prompts
  are compared.
- A numbering `id` beside one such as `dilemma_id` that comes again for other models, in a table with both experts
  and judges: The second as the task.
- **Marks with no rater.** A judge in JSON, in a program's log, or for fractions; otherwise a person.

A suggestion can be wrong. A rating of 0 that means "not applicable" looks like the lowest level, and a score
where lower is better looks like any other. A yes/no criterion with no weight is a reward; one named like a fault,
such as `hallucinated`, gets a warning. A `model` column that names the judge is read as the model that answered.
Only one column is the prompt, so an `input` beside an `instruction` is left unused. Files are joined by task,
model and sample, never by a response's own id; where one file has only that id, map it to `task` in both and
leave the model out. Several labels by one rater on one criterion, as when spans are annotated, cannot be
imported.

The usual exports of DeepEval, Ragas, Langfuse, LangSmith and Braintrust open this way. That was tried on invented
files in their layouts, not on files that those tools wrote.
"""
