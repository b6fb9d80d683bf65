"""Any table, read by way of the plain table format. One that is already in it goes straight through."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.importing.mapping import (
    DEFAULT_CRITERION,
    DEFAULT_MODEL,
    Ids,
    PassMeans,
    SheetView,
    holds_marks,
)
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Caveat
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import columns, plain_table
from onemb_desktop.formats.table.mapping import mark_words
from onemb_desktop.formats.table.mapping.first_look import view_of
from onemb_desktop.formats.table.mapping.rewriting import Rewritten, criterion_of

NAME = plain_table.NAME
_MOST_WORDS = 30
_KEYS = ("model", "criterion", "criterion_text", "rater", "sample", "condition", "repeat", "kind", "blind")


def recognises(source: Source) -> bool:
    if plain_table.recognises(source):
        return True
    view = view_of(source)
    roles = (view.known | view.mapping.columns).values()
    return bool(view.proposed) or "task" in roles or any(map(holds_marks, roles))


def read(source: Source) -> Iterator[Record]:
    view, mappings = view_of(source), source.context.mappings
    if view.proposed and not (mappings.try_proposals and all(view.proposed.values())):
        guessed = {header: role or "expert" for header, role in view.proposed.items()}
        _survey(Rewritten(source, view, guessed | view.mapping.columns), view)
        return
    rewritten = Rewritten(source, view, view.proposed | view.mapping.columns)
    mapping = view.mapping
    mapped = view.proposed or mapping.columns or mapping.words or view.lacks
    view.verdicts = not mapped and _has_verdicts(source, rewritten.headers.get("mark"))
    if view.examples and (mapped or (view.verdicts and mappings.penalties())):
        _survey(rewritten, view)
        _say_defaults(rewritten, view)
        _say_oddities(rewritten, view)
        yield from plain_table.read(rewritten)
        return
    view.lacks, problems = (), source.context.problems.count
    if view.verdicts:
        _survey(rewritten, view, quietly=True)
    yield from plain_table.read(source)
    if source.context.problems.count > problems and rewritten.marks and not view.verdicts:
        _survey(rewritten, view, quietly=True)


def _has_verdicts(source: Source, header: str | None) -> bool:
    """Whether a word such as pass stands anywhere in the column."""
    with suppress(InputError):  # the reader meets it again, and reports it
        if header and source.may_hold(("pass", "fail", "met")):
            found = (row.get(header) for _, row in source.rows())
            return any(isinstance(cell, str) and mark_words.is_verdict(cell) for cell in found)
    return False


class _Ids:
    """Whether each id has one row, but for rows that say the same of the same thing."""

    def __init__(self, source: Rewritten) -> None:
        self.bare = bool(source.marks) and columns.plain(source.headers.get("task", "")) == "id"
        self._source, self._keys = source, [key for key in _KEYS if key in source.headers]
        self._first: dict[str, int] = {}
        self._lines: dict[tuple[str, ...], int] = {}

    def see(self, line: int, row: Row, said: Row) -> None:
        name = mark_words.written(said.get("task"))
        if not name or not any(mark_words.filled(row, header) for header in self._source.marks):
            return
        first = self._lines.setdefault((name, *(mark_words.written(said.get(key)) for key in self._keys)), line)
        if first != line and ("criterion" in self._keys or "criterion_text" not in self._keys):
            self._source.repeats.append((line, first))
        elif self.bare:
            self.bare = self._first.setdefault(name, line) == line


def _survey(source: Rewritten, view: SheetView, *, quietly: bool = False) -> None:
    """Read it once through for unknown words, verdicts on penalties, and whether its ids only number the rows."""
    trying = source.context.mappings.try_proposals and not quietly
    turning = view.mapping.pass_means is PassMeans.AVOIDED
    ids, stamp, spellings = _Ids(source), hashlib.blake2b(digest_size=4), dict[str, str]()
    with suppress(InputError):  # the reader meets it again, and reports it
        for line, row, said in source.shared():
            ids.see(line, row, said)
            for header in source.marks:
                word = mark_words.written(row.get(header))
                stamp.update(ascii(mark_words.standard(word) or word).encode())
                if not word:
                    continue
                if mark_words.is_verdict(word):
                    marked = source.marked(said, header)
                    view.on_penalty = view.on_penalty or source.penalty(marked)
                    if "criterion" not in view.lacks or view.mapping.criterion:
                        view.passed.add(criterion_of(marked))
                elif turning and source.meaning(word) in ("yes", "no") and source.penalty(source.marked(said, header)):
                    source.unturned.setdefault(header, word)
                if mark_words.standard(word):
                    continue
                if (folded := word.casefold()) in spellings or len(spellings) < _MOST_WORDS:
                    view.words[spelt := spellings.setdefault(folded, word)] += 1
                    if folded not in view.mapping.words:
                        view.proposed_words[spelt] = mark_words.likely(word)
                        if trying and mark_words.likely(word):
                            source.meanings[folded] = mark_words.likely(word)
                if not quietly and not source.meaning(word):
                    problem = tr("{value} is not understood. Correct it, or say what it means.", value=quoted(word))
                    source.problem(line, tr("column {name}: {problem}", name=quoted(header), problem=problem))
    source.stamp, view.bare_ids = stamp.hexdigest(), ids.bare and not quietly


def _say_oddities(source: Rewritten, view: SheetView) -> None:
    if source.totals:
        lines = some([str(line) for line in sorted(source.totals)])
        source.warn(tr("Rows of totals were passed over, at line {lines}.", lines=lines))
    if source.repeats:
        source.warn(
            tr(
                "Rows with the same ids count as one, at lines {lines}. If they are different items, give each its"
                " own id.",
                lines=some([f"{first} = {line}" for line, first in source.repeats]),
            )
        )
    for header, word in source.unturned.items() if view.on_penalty else ():
        source.warn(
            tr(
                "In column {name}, marks such as {word} were not turned round as pass and fail were: on a penalty, yes"
                " or 1 means that the fault is present. If they mean a pass, write them as pass and fail.",
                name=quoted(header),
                word=quoted(word),
            )
        )


def _say_defaults(source: Rewritten, view: SheetView) -> None:
    mapping = view.mapping
    if "task" in view.lacks or view.bare_ids:
        source.context.caveats.add(Caveat.INDEPENDENT_ROWS)
        source.warn(
            tr("Each row is a task of its own, so the report will say that its intervals assume independent rows.")
        )
    if ("task" in view.lacks and source.headers.keys().isdisjoint(("prompt", "response"))) or (
        view.bare_ids and mapping.ids is Ids.SEPARATE
    ):
        source.warn(tr("Its rows match no other file's. To import a corrected copy later, withdraw this import first."))
    if "model" in view.lacks and not mapping.model:
        source.warn(tr("It names no model, so the model is called {name}.", name=quoted(DEFAULT_MODEL)))
    if "criterion" in view.lacks and not mapping.criterion:
        source.warn(tr("It names no criterion, so each task gets one called {name}.", name=quoted(DEFAULT_CRITERION)))
    if view.on_penalty and mapping.pass_means:
        source.warn(
            tr("On a penalty, “pass” and “met” are read as: the fault was avoided.")
            if mapping.pass_means is PassMeans.AVOIDED
            else tr("On a penalty, “pass” and “met” are read as: the fault is present.")
        )
