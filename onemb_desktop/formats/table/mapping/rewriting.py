"""A table of any shape, presented as the plain table format."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.mapping import (
    CRITERION_MARKS,
    DEFAULT_CRITERION,
    DEFAULT_MODEL,
    EXPERT,
    IGNORE,
    JUDGE,
    MODEL_MARKS,
    MODEL_RESPONSE,
    WIDE_ROLES,
    Ids,
    PassMeans,
    SheetView,
    holds_marks,
    parts,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import wording
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.mapping import mark_words
from onemb_desktop.formats.table.mapping.first_look import digest

_OPPOSITE = {"yes": "no", "no": "yes"}
_OF_MARK = {"rater", "rater_kind", "note", "kind", "blind", "provenance", "repeat"}
_OF_CRITERION = {"criterion", "criterion_text"}
_OWN = {"task", "model", "response", "mark", *_OF_MARK, *_OF_CRITERION}
"""The columns that rewriting reads or fills, which therefore go by their own names."""
_WORTH = {column for column in columns.SYNONYMS if "hours" in column} | {"wage", "occupation", "value"}


def _keys(header: str, role: str) -> Row:
    """What a wide column says of every cell in it."""
    said: Row = {}
    for kind, given in parts(role).items():
        name = given or header
        if kind in (EXPERT, JUDGE):
            said |= {"rater": name, "rater_kind": kind}
        elif kind in (MODEL_MARKS, MODEL_RESPONSE):
            said["model"] = name
        elif kind == CRITERION_MARKS:
            said["criterion_text" if " " in name.strip() else "criterion"] = name
    return said


def criterion_of(row: Row) -> tuple[str, str]:
    """Its task, with its criterion's id or else wording."""
    name = mark_words.written(row.get("criterion")) or wording(mark_words.written(row.get("criterion_text")))
    return mark_words.written(row.get("task")), name


class Rewritten(Source):
    """One row for each mark or response. Lines and, in problems, column names stay the user's own."""

    def __init__(self, source: Source, view: SheetView, roles: dict[str, str]) -> None:
        super().__init__(source.path, source.name, source.context)
        self.share_read = lambda: source.share_read()
        self._source, self._view, self._mapping = source, view, view.mapping
        self.meanings = dict(view.mapping.words)
        taken = [role for role in roles.values() if role not in (*WIDE_ROLES, IGNORE) and role in columns.SYNONYMS]
        for role, count in Counter(taken).items():
            if count > 1:
                names = ", ".join(quoted(header) for header in roles if roles[header] == role)
                raise InputError(tr("Only one column can be {role}, but these are: {names}.", role=role, names=names))
        known = sorted((header for header in view.known if header not in roles), key=columns.rank, reverse=True)
        self.headers = {view.known[header]: header for header in known} | {
            roles[h]: h for h in roles if roles[h] in taken
        }
        """The header that fills each column of the table format."""
        wide = {header: role for header, role in roles.items() if role not in taken and role != IGNORE}
        self.marks = {h: _keys(h, role) for h, role in wide.items() if holds_marks(role)}
        self._responses = {h: _keys(h, role) for h, role in wide.items() if h not in self.marks}
        if "mark" in self.headers:
            self.marks[self.headers["mark"]] = {}
        self._names = {header: self._name(header, roles) for header in view.examples} | dict.fromkeys(
            (*self.marks, *self._responses)
        )
        wide_row = bool(self._responses) or any(self.marks.values())
        self._worth = [self._names[h] or h for column, h in self.headers.items() if wide_row and column in _WORTH]
        self.totals: set[int] = set()
        """The lines that only add up the others."""
        self.repeats: list[tuple[int, int]] = []
        """Each line that marks the same thing as an earlier one, with that one."""
        self.unturned: dict[str, str] = {}
        """The columns that mark a penalty with yes or no while passes are turned round, each with an example."""
        self.stamp = ""
        """Tells this file's rows from another's."""
        self._last_problem: tuple[int, str] | None = None
        self.lacks = tuple(self._lacking())
        view.lacks = self.lacks

    def _name(self, header: str, roles: dict[str, str]) -> str | None:
        if header in roles:
            return None if roles[header] == IGNORE else roles[header]
        if (column := self._view.known.get(header)) is None:
            return header
        if self.headers[column] != header:
            return header if self.headers[column] not in roles and column not in _OWN else f"{header} (unused)"
        return column if column in _OWN else header

    def _lacking(self) -> Iterator[str]:
        if "task" not in self.headers:
            yield "task"
        unnamed = "response" in self.headers or any("model" not in keys for keys in self.marks.values())
        if unnamed and "model" not in self.headers:
            yield "model"
        if _OF_CRITERION.isdisjoint(self.headers) and any(map(_OF_CRITERION.isdisjoint, self.marks.values())):
            yield "criterion"

    @property
    def layout(self) -> str:
        return self._source.layout

    @cached_property
    def first(self) -> Row:
        return next((row for _, row in self.rows()), {"task": ""})

    @property
    def above(self) -> list[str]:
        return self._source.above

    def problem(self, line: int, message: object) -> None:
        text = str(message)
        for column, header in self.headers.items():
            opening = tr("column {name}: {problem}", name=quoted(column), problem="")
            if text.startswith(opening):
                text = tr("column {name}: {problem}", name=quoted(header), problem=text.removeprefix(opening))
                break
        if (line, text) != self._last_problem:  # one row of the user's is several of ours
            self._last_problem = line, text
            super().problem(line, text)

    def shared(self) -> Iterator[tuple[int, Row, Row]]:
        """Each of the user's rows, with what it says of all of its marks."""
        names, seen = self._names, Counter[str]()
        texts = [column for column in ("prompt", "response") if column in self.headers]
        for number, (line, row) in enumerate(self._source.rows(), 1):
            said = {name: cell for header, cell in row.items() if (name := names.get(header, header))}
            if self._adds_up(row, said):
                self.totals.add(line)
                continue
            if "task" in self.lacks and texts:
                name = digest([wording(mark_words.written(row.get(self.headers[column]))) for column in texts])
                seen[name] += 1
                said["task"] = f"row-{name}" + (f"-{seen[name]}" if seen[name] > 1 else "")
            elif "task" in self.lacks:
                said["task"] = f"row-{self.stamp}-{number}"
            elif self._mapping.ids is Ids.SEPARATE and self._view.bare_ids and not cells.empty(said.get("task")):
                said["task"] = f"{self.stamp}-{mark_words.written(said['task'])}"
            yield line, row, said

    def _adds_up(self, row: Row, said: Row) -> bool:
        name = next(iter(row.values()), None) if "task" in self.lacks else said.get("task")
        if not (self.marks and isinstance(name, str) and mark_words.is_total(name)):
            return False
        # A task may really be called “sum”, but then its row says more of it.
        return all(said.get(c) in (None, "", name) for c in ("prompt", "response", "rater", *_OF_CRITERION))

    def marked(self, said: Row, header: str) -> Row:
        keys = self.marks[header]
        row = (
            {name: cell for name, cell in said.items() if name not in _OF_CRITERION}
            if keys.keys() & _OF_CRITERION
            else dict(said)
        )
        row |= keys
        if "model" in self.lacks:
            row.setdefault("model", self._mapping.model or DEFAULT_MODEL)
        if "criterion" in self.lacks and _OF_CRITERION.isdisjoint(row):
            row["criterion"] = self._mapping.criterion or DEFAULT_CRITERION
        return row

    def meaning(self, word: str) -> str | None:
        return self.meanings.get(word.casefold()) or mark_words.standard(word)

    def penalty(self, row: Row) -> str:
        """Its name, if the row's criterion is one."""
        return " / ".join(pair) if (pair := criterion_of(row)) in self.context.mappings.penalties() else ""

    def rows(self) -> Iterator[tuple[int, Row]]:
        turn = self._mapping.pass_means is PassMeans.AVOIDED
        for line, row, said in self.shared():
            if "model" in self.lacks and "response" in said:
                said["model"] = self._mapping.model or DEFAULT_MODEL
            made = [
                said | keys | {"response": row[h]} for h, keys in self._responses.items() if mark_words.filled(row, h)
            ]
            for header in self.marks:
                word = mark_words.written(row.get(header))
                if not word or (answer := self.meaning(word)) in (None, "empty"):
                    continue
                marked = self.marked(said, header)
                if turn and answer in _OPPOSITE and mark_words.is_verdict(word) and self.penalty(marked):
                    answer = _OPPOSITE[answer]
                made.append(marked | {"mark": answer})
            # Hours and values are the row's, not each rater's or model's.
            worth = [name for name in self._worth if mark_words.filled(said, name)]
            if worth or not made:
                yield line, (said if row.keys().isdisjoint(self.marks) else said | {"mark": ""})
            for one in made:
                yield line, {name: cell for name, cell in one.items() if name not in worth} if worth else one
