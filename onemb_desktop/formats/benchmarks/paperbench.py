"""PaperBench: rubric trees, graded trees and submission folders. Where each lies says which paper it is about.

```json
{"id": "root", "requirements": "Replicates the paper.", "weight": 1,
 "sub_tasks": [{"id": "a", "requirements": "Trains the model.", "weight": 2, "sub_tasks": []}]}
```

- `PAPER/rubric.json`: The task `PAPER`, scored as a tree. `paper.pdf`, `paper.md` and the addenda beside it
  become attachments.
- `PAPER/N/submission/`: Sample N of the model `submission`, as a folder of files.
- `PAPER/N/grading/expected_result.json`: Marks on that response. Say whose with `--as-expert` or `--as-judge`.

Beside a `rubric.json`, a folder named after a model can take the place of `N`. A leaf with `valid_score: false`
is unscored, and a repeated id gets `#2` appended.

A response folder may hold 500 MB. Links and files over 50 MB are left out with a warning; `.git`, `.venv`,
`node_modules` and the like are passed over.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, MissingRaterError, quoted
from onemb_desktop.domain.importing.records import (
    AttachmentRecord,
    CriterionRecord,
    CriterionRef,
    MarkRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, Scheme
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.containers.nested_fields import CriterionNamer, Fields, as_list, has_fields, read_rows
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.accepted_words import read_yes_or_no
from onemb_desktop.formats.table.columns import simplify

NAME = "paperbench"
SUBMISSION = "submission"
RUBRIC = "rubric.json"
PAPER_FILES = ("paper.pdf", "paper.md", "addendum.md", "judge.addendum.md")
_MOST_SAMPLE_DIGITS = 6


class _Grade(NamedTuple):
    """What a graded tree says of one node."""

    score: Decimal | None
    is_valid: bool
    explanation: str
    judge_metadata: Any


def recognises(source: Source) -> bool:
    return has_fields(source, "requirements", "sub_tasks")


def read(source: Source) -> Iterator[Record]:
    return read_rows(source, lambda line, root: _read_rubric_or_grading(source, line, root))


def read_submission(folder: Path, warn: Callable[[str], None]) -> Iterator[Record]:
    """Yield a submission folder's files as a response to its paper."""
    paper, response = _identify_attempt(folder.absolute().parent)
    yield TaskRecord(line=0, task=paper)
    yield ResponseRecord(line=0, task=paper, key=response, files=folders.read_folder(folder, warn))


def _identify_attempt(folder: Path) -> tuple[str, ResponseKey]:
    """Return the paper and the response that a folder holds the submission or grading of."""
    if folder.name.isdecimal() and len(folder.name) <= _MOST_SAMPLE_DIGITS:
        return folder.parent.name, ResponseKey(model=SUBMISSION, sample=int(folder.name))
    if (folder.parent / RUBRIC).exists():
        return folder.parent.name, ResponseKey(model=folder.name)
    return folder.name, ResponseKey(model=SUBMISSION)


def _read_rubric_or_grading(source: Source, line: int, root: Row) -> Iterator[Record]:
    folder = source.path.resolve().parent
    is_graded = "score" in map(simplify, root)
    if is_graded:
        paper, response = _identify_attempt(folder.parent if folder.name == "grading" else folder)
        yield from _TreeReader(source, line, paper, response).read(root)
        return
    paper = folder.name
    yield from _TreeReader(source, line, paper, response=None).read(root)
    for name in PAPER_FILES:
        path = folder / name
        if path.is_file() and not path.is_symlink():
            yield AttachmentRecord(line, paper, path=name, data=folders.read_file(path))


class _TreeReader:
    """Reads one tree's criteria and, if it is the grading of a response, the marks on its leaves."""

    def __init__(self, source: Source, line: int, paper: str, response: ResponseKey | None) -> None:
        self._source = source
        self._line = line
        self._paper = paper
        self._response = response
        self._numbers = cells.Numbers(source)
        self._namer = CriterionNamer()

    def read(self, root: Row) -> Iterator[Record]:
        """Yield the tree's records, depth first. The root is the task itself, and a criterion only if it is alone."""
        root_fields = Fields(root)
        prompt = root_fields.require(cells.text, "requirements")
        yield TaskRecord(self._line, self._paper, title=self._paper, prompt=prompt, scheme=Scheme.TREE)
        if self._response:
            yield ResponseRecord(self._line, self._paper, self._response)
        top_nodes = root_fields.take(as_list, "sub_tasks") or [root]
        nodes_and_parents: list[tuple[Any, str | None]] = [(node, None) for node in reversed(top_nodes)]
        while nodes_and_parents:
            node, parent = nodes_and_parents.pop()
            fields = Fields(node)
            node_id = fields.require(cells.name, "id")
            key = self._namer.next_key(node_id)
            try:
                children = fields.take(as_list, "sub_tasks") or []
                yield from self._read_node(fields, key, parent, is_leaf=not children)
            except MissingRaterError:
                raise
            except InputError as error:
                raise InputError(tr("criterion {number}: {problem}", number=node_id, problem=error)) from error
            nodes_and_parents += [(child, key) for child in reversed(children)]

    def _read_node(self, fields: Fields, key: str, parent: str | None, *, is_leaf: bool) -> Iterator[Record]:
        ref = CriterionRef(key, fields.require(cells.text, "requirements"))
        weight = float(fields.require(self._numbers.decimal, "weight"))
        types = fields.take(cells.names, "task_category")
        grade = _Grade(
            score=fields.take(self._numbers.decimal, "score"),
            is_valid=fields.take(read_yes_or_no, "valid_score") is not False,
            explanation=fields.take(cells.text, "explanation") or "",
            judge_metadata=fields.take(lambda value: value, "judge_metadata"),
        )
        meta = fields.remaining_json()
        yield CriterionRecord(self._line, self._paper, ref, weight=weight, types=types, parent=parent, meta=meta)
        was_graded = grade.score is not None or not grade.is_valid
        if self._response and is_leaf and was_graded:
            yield self._make_mark(self._response, ref, grade)

    def _make_mark(self, response: ResponseKey, criterion: CriterionRef, grade: _Grade) -> MarkRecord:
        context = self._source.context
        if context.rater is None:
            raise MissingRaterError(tr("{file} does not say whose marks these are.", file=self._source.name))
        meta = None
        if grade.judge_metadata is not None:
            meta = cells.as_json({"judge_metadata": grade.judge_metadata})
        return MarkRecord(
            self._line,
            self._paper,
            response=response,
            criterion=criterion,
            rater=context.rater,
            rater_kind=context.rater_kind,
            answer=_read_answer(grade),
            note=grade.explanation,
            blind=context.blind,
            meta=meta,
        )


def _read_answer(grade: _Grade) -> Answer:
    if not grade.is_valid:
        return Answer.UNSCORED
    if grade.score not in (0, 1):
        raise InputError(tr("A leaf's score must be 0 or 1, not {value}.", value=quoted(grade.score)))
    return Answer.YES if grade.score else Answer.NO
