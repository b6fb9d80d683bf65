"""Writing tasks in $OneMillion-Bench's layout.

$OneMillion-Bench's grader needs a question, and rubrics with a number, a detail and a weight. It passes other fields
through to its results, so what the layout has no place for is added under the table format's names and comes back.

`onemb export PROJECT tasks.json` writes tasks in this layout, without responses or marks. Titles, reference
answers, rationales, scales and criterion ids that are not numbers go in extra fields, which onemb reads back.
`case_id` numbers the tasks afresh. A tree becomes its leaves, each weighted by its share out of 100. Attachments,
and tasks that lack a prompt or a criterion's text, are left out with a warning.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.scales.notation import write_guide, write_scale
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.domain.terms import CriterionId, Scheme
from onemb_desktop.domain.whole_files import written_whole
from onemb_desktop.text.conversation import excerpt

_UNGRADABLE = translatable(
    "Tasks with no prompt, or with a criterion that has no text, were left out ({n}): {examples}."
)
_NO_RUBRIC = translatable("Tasks with no criteria were written, but cannot be graded ({n}): {examples}.")
_FLATTENED = translatable("Nested rubrics were written as a flat list that gives the same scores ({n}): {examples}.")
_FLAT_DIFFERS = translatable(
    "Where a criterion is not applicable, the flat list scores otherwise than the tree ({n}): {examples}."
)
_OTHER_SCHEME = translatable("$OneMillion-Bench's tools will score these tasks by their own scheme ({n}): {examples}.")
_ATTACHED = translatable("The layout has no place for the files attached to tasks ({n}): {examples}.")
_SCALED = translatable(
    "$OneMillion-Bench's grader asks only yes or no. Scales and “not applicable” are written for onemb alone ({n}):"
    " {examples}."
)
_FULL_DATE = re.compile(r"(?P<month>\d{4}-\d\d)-(?P<day>\d\d)")
_CRITERION_NUMBER = re.compile(r"[1-9][0-9]{0,5}")
_TOTAL_TREE_WEIGHT = 100
_EXAMPLES_SHOWN = 3


def write(path: Path, tasks: Iterable[Task]) -> list[str]:
    """Write the tasks that can be graded as a JSON array, and return warnings about what the layout cannot hold."""
    tasks_by_warning: dict[str, list[str]] = defaultdict(list)
    written = 0
    with written_whole(path) as file:
        for task in tasks:
            if not _is_gradable(task):
                tasks_by_warning[_UNGRADABLE].append(quoted(task.key))
                continue
            for warning in _warnings_about(task):
                tasks_by_warning[warning].append(quoted(task.key))
            file.write(b",\n" if written else b"[\n")
            written += 1
            file.write(json.dumps(_task_object(task, case_number=written), ensure_ascii=False, indent=2).encode())
        if not written:
            raise InputError(tr("No task has both a prompt and the text of its criteria, so nothing was written."))
        file.write(b"\n]\n")
    return [
        tr(warning, n=f"{len(keys):,}", examples=first_few(keys, _EXAMPLES_SHOWN))
        for warning, keys in tasks_by_warning.items()
    ]


def _is_gradable(task: Task) -> bool:
    return bool(task.prompt.strip()) and all(criterion.text.strip() for criterion in task.rubric if criterion.leaf)


def _is_flat(task: Task) -> bool:
    return all(criterion.leaf for criterion in task.rubric)


def _warnings_about(task: Task) -> Iterator[str]:
    if not task.rubric:
        yield _NO_RUBRIC
    if not _is_flat(task):
        yield _FLATTENED
    if not _is_flat(task) and task.scheme is Scheme.TREE and any(criterion.offers_na for criterion in task.rubric):
        yield _FLAT_DIFFERS
    if task.scheme is Scheme.HEALTHBENCH:
        yield _OTHER_SCHEME
    if task.attachments:
        yield _ATTACHED
    if any(criterion.allows_na or not criterion.scale.is_yes_no for criterion in task.rubric):
        yield _SCALED


def _task_object(task: Task, case_number: int) -> dict[str, Any]:
    fields = {
        "id": task.key,
        "case_id": case_number,
        "language": task.subset,
        "system_prompt": task.system_prompt,
        "question": task.prompt,
        "tags": {"topics": [task.domain, *task.tags], "time_sensitivity": _timing_object(task)},
        "rubrics": _criterion_objects(task),
    }
    if task.title and task.title != excerpt(task.prompt):
        fields["title"] = task.title
    if task.reference_answer:
        fields["reference_answer"] = task.reference_answer
    if task.scheme is Scheme.HEALTHBENCH:
        fields["scheme"] = task.scheme.value
    return fields


def _timing_object(task: Task) -> dict[str, str]:
    if date := _FULL_DATE.fullmatch(task.as_of):
        month = date["month"]
        day = date["day"]
    else:
        month = task.as_of or "NA"
        day = "NA"
    return {"time_sensitivity": task.time_sensitivity, "year_month": month, "day": day}


def _criterion_objects(task: Task) -> list[dict[str, Any]]:
    """Return the leaves, numbered by their ids if those are all numbers, and else in order with their ids beside."""
    leaves = [criterion for criterion in task.rubric if criterion.leaf]
    weights = _flat_weights(task)
    ids_are_numbers = all(_CRITERION_NUMBER.fullmatch(leaf.key) for leaf in leaves)
    objects = []
    for position, leaf in enumerate(leaves, 1):
        weight = weights[leaf.id]
        fields = {
            "rubric_number": int(leaf.key) if ids_are_numbers else position,
            "rubric_detail": leaf.text,
            "rubric_weight": int(weight) if weight == int(weight) else weight,
            "rubric_tag": "; ".join(leaf.types),
        }
        if leaf.key and not ids_are_numbers:
            fields["criterion_id"] = leaf.key
        if leaf.rationale:
            fields["rationale"] = leaf.rationale
        objects.append(fields | _scale_fields(leaf))
    return objects


def _scale_fields(leaf: Criterion) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if not leaf.scale.is_yes_no:
        fields["scale"] = write_scale(leaf.scale)
    if leaf.scale.has_guide:
        fields["level_guide"] = write_guide(leaf.scale)
    if leaf.allows_na:
        fields["allow_na"] = True
    return fields


def _flat_weights(task: Task) -> dict[CriterionId, float]:
    """Return weights that give the same scores in a flat list. In a tree, that is each one's share of the whole."""
    if task.scheme is not Scheme.TREE or _is_flat(task):
        return {criterion.id: criterion.weight for criterion in task.rubric}
    weight_under: dict[CriterionId | None, float] = defaultdict(float)
    for criterion in reversed(task.rubric):  # children first, since a branch with only named scales counts for nothing
        is_scored = criterion.scale.is_ordered if criterion.leaf else criterion.id in weight_under
        if is_scored:
            weight_under[criterion.parent] += criterion.weight
    shares: dict[CriterionId, float] = {}
    for criterion in task.rubric:
        parents_share = _TOTAL_TREE_WEIGHT if criterion.parent is None else shares[criterion.parent]
        shares[criterion.id] = parents_share * criterion.weight / (weight_under[criterion.parent] or 1)
    return shares
