"""$OneMillion-Bench's results: its tasks, with the responses and marks that its grader has added.

```json
{"id": "u1", "question": "How long is the period?",
 "rubrics": [{"rubric_number": 1, "rubric_detail": "Gives it.", "rubric_weight": 8,
              "scores": {"response_1_human_score_1": 8}}],
 "model_response": {"model_response_1": {"model_name": "alpha", "response_text": "Six years."}},
 "rubric_auto_score": {"judge-a": {"rubric_1_response_1_auto_score": 0}}}
```

- The criterion's signed weight is yes, 0 is no and `"NA"` is unscored. Any other number is an error. `judge_cot`
  gives the verdict's note.
- `human_score_K` belongs to "Expert K", and an old file's unnamed judge is "Judge". `--as-expert` or `--as-judge`
  gives another name. `JUDGE::run_K` is repeat K.
- A model's second response is its sample 2. A response of `"N/A"` is missing, and marks on it are passed over
  with a warning.
- The benchmark's grader shows the judge any experts' marks that a file has. A file that holds both gets a
  warning, kept for the report, that their agreement may be inflated.
"""

from onemb_desktop.formats.benchmarks.onemillion import tasks
from onemb_desktop.formats.containers.nested_fields import has_fields
from onemb_desktop.formats.containers.source import Source

NAME = "onemillion-results"
read = tasks.read


def recognises(source: Source) -> bool:
    return has_fields(source, "model_response") and tasks.recognises(source)
