"""PaperBench: rubric trees, graded trees and submission folders. Where each lies says which paper it is about.

PAPER/rubric.json, with paper.pdf, paper.md and addendum.md beside it
PAPER/N/grading/expected_result.json
PAPER/N/submission/
"""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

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
from onemb_desktop.formats.containers.nested_fields import Fields, as_list
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import plain

NAME = "paperbench"
SUBMISSION, RUBRIC = "submission", "rubric.json"
PAPER_FILES = ("paper.pdf", "paper.md", "addendum.md", "judge.addendum.md")


def recognises(source: Source) -> bool:
    return {"requirements", "subtasks"} <= set(map(plain, source.first))


def _attempt(folder: Path) -> tuple[str, ResponseKey]:
    """The paper and the response that a folder holds the submission or grading of."""
    if folder.name.isdecimal() and len(folder.name) < 7:
        return folder.parent.name, ResponseKey(SUBMISSION, sample=int(folder.name))
    if (folder.parent / RUBRIC).exists():
        return folder.parent.name, ResponseKey(folder.name)
    return folder.name, ResponseKey(SUBMISSION)


def read_submission(folder: Path, warn: Callable[[str], None]) -> Iterator[Record]:
    paper, key = _attempt(folder.absolute().parent)
    yield TaskRecord(0, paper)
    yield ResponseRecord(0, paper, key, files=folders.read_folder(folder, warn))


def read(source: Source) -> Iterator[Record]:
    folder = source.path.resolve().parent
    for line, root in source.rows():
        graded = "score" in map(plain, root)
        paper, key = _attempt(folder.parent if folder.name == "grading" else folder)
        tree = _Tree(source, line, paper if graded else folder.name, key if graded else None)
        try:
            yield from tree.records(root)
            for name in () if graded else PAPER_FILES:
                if (path := folder / name).is_file() and not path.is_symlink():
                    yield AttachmentRecord(line, tree.task, name, folders.read_file(path))
        except MissingRaterError:
            raise
        except InputError as error:
            source.problem(line, error)


class _Tree:
    def __init__(self, source: Source, line: int, task: str, response: ResponseKey | None) -> None:
        self.source, self.line, self.task, self.response = source, line, task, response
        self.numbers = cells.Numbers(source, lambda _: False)
        self.ids: Counter[str] = Counter()

    def records(self, root: Any) -> Iterator[Record]:
        """The root is the task itself, unless it is the only criterion."""
        top = Fields(root)
        yield TaskRecord(self.line, self.task, self.task, top.need(cells.text, "requirements"), scheme=Scheme.TREE)
        if self.response:
            yield ResponseRecord(self.line, self.task, self.response)
        pending: list[tuple[Any, str | None]] = [
            (node, None) for node in reversed(top.take(as_list, "sub_tasks") or [root])
        ]
        while pending:
            node, parent = pending.pop()
            fields = Fields(node)
            name = fields.need(cells.name, "id")
            self.ids[name] += 1
            key = name if self.ids[name] == 1 else f"{name}#{self.ids[name]}"
            try:
                children = fields.take(as_list, "sub_tasks") or []
                yield from self._node(fields, key, parent, leaf=not children)
            except MissingRaterError:
                raise
            except InputError as error:
                raise InputError(tr("criterion {number}: {problem}", number=name, problem=error)) from error
            pending += [(child, key) for child in reversed(children)]

    def _node(self, fields: Fields, key: str, parent: str | None, *, leaf: bool) -> Iterator[Record]:
        ref = CriterionRef(key, fields.need(cells.text, "requirements"))
        weight, types = float(fields.need(self.numbers.any, "weight")), fields.take(cells.names, "task_category")
        score, valid = fields.take(self.numbers.any, "score"), fields.take(cells.yes_or_no, "valid_score")
        note, about = fields.take(cells.text, "explanation"), fields.take(lambda value: value, "judge_metadata")
        yield CriterionRecord(self.line, self.task, ref, weight, types, parent=parent, meta=fields.rest())
        if not (leaf and self.response) or (score is None and valid is not False):
            return
        context = self.source.context
        if context.rater is None:
            raise MissingRaterError(tr("{file} does not say whose marks these are.", file=self.source.name))
        if valid is not False and score not in (0, 1):
            raise InputError(tr("A leaf's score must be 0 or 1, not {value}.", value=quoted(score)))
        answer = Answer.UNSCORED if valid is False else Answer.YES if score else Answer.NO
        meta = None if about is None else cells.as_json({"judge_metadata": about})
        yield MarkRecord(
            self.line, self.task, self.response, ref, context.rater, context.rater_kind, answer, note or "",
            blind=context.blind, meta=meta,
        )  # fmt: skip
