"""Writing tasks in $OneMillion-Bench's layout.

Its grader needs a question, and rubrics with a number, a detail and a weight. It passes other fields through to its
results, so what the layout has no place for is added under the table format's names and comes back with them.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import CriterionId, Scheme
from onemb_desktop.domain.whole_files import written_whole
from onemb_desktop.text.conversation import excerpt

_UNGRADABLE = translatable(
    "Tasks with no prompt, or with a criterion that has no text, were left out ({n}): {examples}."
)
_NO_RUBRIC = translatable("Tasks with no criteria were written, but cannot be graded ({n}): {examples}.")
_FLATTENED = translatable("Nested rubrics were written as a flat list that gives the same scores ({n}): {examples}.")
_CLIPPED = translatable("$OneMillion-Bench's tools will score these tasks by their own scheme ({n}): {examples}.")
_ATTACHED = translatable("The layout has no place for the files attached to tasks ({n}): {examples}.")


def write(path: Path, tasks: Iterable[Task]) -> list[str]:
    """Returns warnings about what the layout cannot hold."""
    noted: dict[str, list[str]] = defaultdict(list)
    count = 0
    with written_whole(path) as file:
        for task in tasks:
            if not task.prompt.strip() or not all(c.text.strip() for c in task.rubric if c.leaf):
                noted[_UNGRADABLE].append(quoted(task.key))
                continue
            for warning, applies in (
                (_NO_RUBRIC, not task.rubric),
                (_FLATTENED, not all(criterion.leaf for criterion in task.rubric)),
                (_CLIPPED, task.scheme is Scheme.HEALTHBENCH),
                (_ATTACHED, bool(task.attachments)),
            ):
                if applies:
                    noted[warning].append(quoted(task.key))
            file.write(b",\n" if count else b"[\n")
            count += 1
            file.write(json.dumps(_task(task, count), ensure_ascii=False, indent=2).encode())
        if not count:
            raise InputError(tr("No task has both a prompt and the text of its criteria, so nothing was written."))
        file.write(b"\n]\n")
    return [tr(warning, n=f"{len(keys):,}", examples=some(keys, 3)) for warning, keys in noted.items()]


def _given(**fields: str) -> dict[str, str]:
    return {name: value for name, value in fields.items() if value}


def _task(task: Task, number: int) -> dict[str, Any]:
    dated = re.fullmatch(r"(\d{4}-\d\d)-(\d\d)", task.as_of)
    month, day = dated.groups() if dated else (task.as_of or "NA", "NA")
    timing = {"time_sensitivity": task.time_sensitivity, "year_month": month, "day": day}
    return {
        "id": task.key,
        "case_id": number,
        "language": task.subset,
        "system_prompt": task.system_prompt,
        "question": task.prompt,
        "tags": {"topics": [task.domain, *task.tags], "time_sensitivity": timing},
        "rubrics": _rubrics(task),
        **_given(
            title="" if task.title == excerpt(task.prompt) else task.title, reference_answer=task.reference_answer
        ),
        **_given(scheme=task.scheme.value if task.scheme is Scheme.HEALTHBENCH else ""),
    }


def _weights(task: Task) -> dict[CriterionId, float]:
    """In a tree, a leaf weighs its share of the whole, out of 100."""
    if task.scheme is not Scheme.TREE or all(criterion.leaf for criterion in task.rubric):
        return {criterion.id: criterion.weight for criterion in task.rubric}
    totals: dict[CriterionId | None, float] = defaultdict(float)
    for criterion in task.rubric:
        totals[criterion.parent] += criterion.weight
    shares: dict[CriterionId, float] = {}
    for criterion in task.rubric:
        whole = 100 if criterion.parent is None else shares[criterion.parent]
        shares[criterion.id] = whole * criterion.weight / (totals[criterion.parent] or 1)
    return shares


def _rubrics(task: Task) -> list[dict[str, Any]]:
    leaves, weights = [criterion for criterion in task.rubric if criterion.leaf], _weights(task)
    numbered = all(re.fullmatch(r"[1-9][0-9]{0,5}", leaf.key) for leaf in leaves)
    return [
        {
            "rubric_number": int(leaf.key) if numbered else position,
            "rubric_detail": leaf.text,
            "rubric_weight": int(weight) if (weight := weights[leaf.id]) == int(weight) else weight,
            "rubric_tag": "; ".join(leaf.types),
            **_given(criterion_id="" if numbered else leaf.key, rationale=leaf.rationale),
        }
        for position, leaf in enumerate(leaves, 1)
    ]
