"""Any table, read by way of the plain table format. One that is already in it goes straight through."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.mapping import DEFAULT_CRITERION, DEFAULT_MODEL, Ids, PassMeans, SheetView, holds_marks
from onemb_desktop.domain.records import Record
from onemb_desktop.domain.terms import Caveat
from onemb_desktop.formats import columns, table
from onemb_desktop.formats.mapping import words
from onemb_desktop.formats.mapping.rewriting import Rewritten
from onemb_desktop.formats.mapping.viewing import view_of
from onemb_desktop.formats.source import Source

NAME = table.NAME
_MOST_WORDS = 30


def recognises(source: Source) -> bool:
    if table.recognises(source):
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
    if view.examples and (
        view.proposed or mapping.columns or mapping.words or view.lacks or (view.verdicts and mappings.penalties())
    ):
        _survey(rewritten, view)
        _say_defaults(rewritten, view)
        yield from table.read(rewritten)
        return
    view.lacks, problems = (), source.context.problems.count
    yield from table.read(source)
    if source.context.problems.count > problems and rewritten.marks:
        _survey(rewritten, view, quietly=True)


def _survey(source: Rewritten, view: SheetView, *, quietly: bool = False) -> None:
    """Read it once through for unknown words, verdicts on penalties, and whether its ids only number the rows."""
    trying = source.context.mappings.try_proposals and not quietly
    bare = bool(source.marks) and columns.plain(source.headers.get("task", "")) == "id"
    ids, stamp, spellings = set(), hashlib.blake2b(digest_size=4), dict[str, str]()
    with suppress(InputError):  # the reader meets it again, and reports it
        for line, row, said in source.shared():
            if bare:
                bare = (name := words.written(said.get("task"))) not in ids
                ids.add(name)
            for header in source.marks:
                word = words.written(row.get(header))
                stamp.update(ascii(words.standard(word) or word).encode())
                if not word:
                    continue
                if not view.on_penalty and words.is_verdict(word):
                    view.on_penalty = source.penalty(source.marked(said, header))
                if words.standard(word):
                    continue
                if (folded := word.casefold()) in spellings or len(spellings) < _MOST_WORDS:
                    view.words[spelt := spellings.setdefault(folded, word)] += 1
                    if folded not in view.mapping.words:
                        view.proposed_words[spelt] = words.likely(word)
                        if trying and words.likely(word):
                            source.meanings[folded] = words.likely(word)
                if not quietly and not source.meaning(word):
                    problem = tr("{value} is not understood. Correct it, or say what it means.", value=quoted(word))
                    source.problem(line, tr("column {name}: {problem}", name=quoted(header), problem=problem))
    source.stamp, view.bare_ids = stamp.hexdigest(), bare and not quietly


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
