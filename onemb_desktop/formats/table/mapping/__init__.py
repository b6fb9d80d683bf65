r"""Reading a table whose columns and words are the user's own. `any_table` is the way in.

`--map COLUMN=ROLE` says what a column holds:

- `expert`, `judge`: One rater's marks.
- `ruling`: What was decided where experts differ; it outranks their marks.
- `model-marks`, `criterion-marks`: The marks for one model, or on one criterion. A name with a space in it is the
  criterion's wording; any other is its id.
- `model-response`: One model's responses.
- `expert-hours`: One expert's estimates.
- `note-on:COLUMN`: The reasons for another column's marks. A plain `note` goes with every mark in its row.
- `response-a`, `response-b`: Two texts that make one response.
- `prompt+task`, `response+task`: That text, which also tells the tasks apart. A row that leaves it empty is of
  the task above.
- `task`, `prompt`, `weight` or any other column of the table format: That column.
- `ignore`: Nothing to import. A flat table's unknown column with no role is kept as metadata, unused.

The header is the rater's, model's or criterion's name, unless you give one: `--map judge=judge:small-2026`. Roles
of marks combine with `+`. A second column with the same header is called `NAME (2)`. Two header rows, such as
raters over the criteria that come again under each, are joined: `Ann - Clear`.

```csv
Ticket,Answer,Clear - Ann,Clear - LLM
T-1,It ships today.,yes,no
```

```sh
onemb import audit.onemb sheet.csv --map Ticket=task --map Answer=response \
  --map "Clear - Ann=expert:Ann+criterion-marks:Clear" --map "Clear - LLM=judge:LLM+criterion-marks:Clear"
```

Where one column names the raters, `--rater NAME=expert` or `=judge` says which each is.

`--word WORD=` takes `yes`, `no`, `not-applicable`, `unsure`, `unscored` (the judge gave no verdict), `empty` (no
mark), or `level:LABEL` for a level of a scale. Letter case is ignored.

`--verdicts-in-sentences` reads "Yes, the hour is right" and "… Verdict: FAIL", and keeps the sentence as the
note. The verdict must stand apart at the start or the end, so "No errors were found" has none. A judge's sentence
with none, or with two that differ, is unscored; an expert's is an error.

`--scale` gives a scale to each criterion that has none and no marks yet, and `--criterion-scale NAME=SCALE` to
some. `--cut X` reads X or more as yes, and does not keep the scores. A level's own label outranks any `--word`.
In a column that holds any number besides 0 and 1, those two are not read as no and yes until a scale, a cut or a
word says so, unless its other numbers all have a word and none is yes.

A preference between two responses is a named scale such as `A | B | Tie` on one response, made of `response-a`
and `response-b`. It audits the judge, gives the models no scores, and never swaps A and B.

Where a sheet leaves something out:

- **No model.** It is called `unnamed`, or what `--model` says. `--sheet-model SHEET=NAME` names it for one sheet,
  or for one file by its name without the ending; the dialog has a field for each table.
- **A sheet or file for each model.** Where tables name no model and mark the same things, each one's name is
  suggested as its model. Separate files that agree are taken for copies.
- **No criterion.** Each task gets one called `overall`, or what `--criterion` says.
- **Several responses of one model to one task.** `--number-samples` makes each a sample. They are numbered by
  their texts, so two files with the same responses in another order agree.
- **No rater.** It is named after the file, or by `--as-expert` or `--as-judge`; `--sheet-rater SHEET=expert:NAME`
  names it for one sheet or file.
- **No task column.** With `prompt+task`, rows with one prompt are one task. Otherwise each row is a task, and the
  report says that its intervals assume independent rows. A row is known by its prompt and response. With neither,
  it is known by its place and the file's marks, so withdraw the import before importing a corrected copy.
- A column `id` that differs on every row of a mapped sheet: The ids are kept, and the report says the same. If
  they already have different marks, you are asked whether they are the same items: `--ids same` or `--ids
  separate`. Tables in one import that contradict each other are other items or other models, so `same` is not
  offered.
- **Two rows of a mapped sheet with the same ids.** They count as one, with a warning that gives both lines.
- **A row of a mapped sheet called Total, Sum, Average, 合计 or the like.** It is passed over with a warning, unless
  it has a prompt, response, rater or criterion. For such a column, `ignore` is suggested.
- **Pass/fail or met/not met on a penalty.** You are asked once: `--pass-means avoided` (a pass is free of the
  fault) or `--pass-means present`. Yes, no, 1 and 0 are never turned round, and a warning names each column that
  has them on a penalty beside passes that were.
- **Pass/fail on a criterion with no weight.** A penalty is known only by its weight, so a warning says to import
  the rubric first or together. If a marked criterion becomes a penalty later, a warning says that yes and pass
  now mean the fault is present. To change that, withdraw the marks' import and import them again.
"""
