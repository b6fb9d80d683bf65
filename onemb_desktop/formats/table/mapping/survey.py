"""Reading a table once through before it is imported, for what the user must be asked or told."""

import hashlib
from contextlib import suppress

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.mapping.guess_meanings import (
    cell_text,
    likely_meaning,
    praises_or_blames,
    standard_meaning,
)
from onemb_desktop.formats.table.mapping.rewriting import RewrittenTable, UserRow, task_and_criterion

_MOST_UNKNOWN_WORDS = 30
_KEY_COLUMNS = ("model", "criterion", "criterion_text", "rater", "sample", "condition", "repeat", "kind", "blind")
"""With the task, these say which mark a row is about."""


class Survey:
    """Looks for unknown words, passes on penalties, and ids that repeat or that only number the rows.

    What the user must settle goes into the table's view. A `quiet` survey is of a table that is imported as it stands:
    it lists no problems, tries no proposals and asks nothing about ids.
    """

    def __init__(self, table: RewrittenTable, *, quiet: bool = False) -> None:
        self._table = table
        self._view = table.view
        self._quiet = quiet
        self._spellings: dict[str, str] = {}
        """Each unknown word in lower case, with the way that it was first written."""
        self.ids = IdCheck(table)
        self.unreversed: dict[str, str] = {}
        """The headers that mark a penalty with yes or no while passes are reversed, each with an example."""

    def run(self) -> None:
        fingerprint = hashlib.blake2b(digest_size=4)
        with suppress(InputError):  # the reader meets it again, and reports it
            for user_row in self._table.user_rows():
                self.ids.add(user_row)
                for header in self._table.plan.mark_headers:
                    word = cell_text(user_row.cells.get(header))
                    fingerprint.update(ascii(standard_meaning(word) or word).encode())
                    if word:
                        self._note_mark(user_row, header, word)
        self._table.fingerprint = fingerprint.hexdigest()
        self._view.bare_ids = self.ids.only_number_rows and not self._quiet

    def _note_mark(self, user_row: UserRow, header: str, word: str) -> None:
        table = self._table
        if praises_or_blames(word):
            self._note_pass_or_fail(user_row, header)
        elif (
            table.reverses_passes
            and table.meaning(word) in ("yes", "no")
            and table.is_on_penalty(table.cells_of_mark(user_row, header))
        ):
            self.unreversed.setdefault(header, word)
        if standard_meaning(word):
            return
        self._note_unknown_word(word)
        if not self._quiet and not table.meaning(word):
            problem = tr("{value} is not understood. Correct it, or say what it means.", value=quoted(word))
            table.problem(user_row.line, tr("column {name}: {problem}", name=quoted(header), problem=problem))

    def _note_pass_or_fail(self, user_row: UserRow, header: str) -> None:
        view = self._view
        row = self._table.cells_of_mark(user_row, header)
        if not view.on_penalty and self._table.is_on_penalty(row):
            view.on_penalty = " / ".join(task_and_criterion(row))
        criterion_is_named = "criterion" not in view.lacks or view.mapping.criterion
        if criterion_is_named:
            view.passed.add(task_and_criterion(row))

    def _note_unknown_word(self, word: str) -> None:
        """Count a word that the table format does not know, and propose a meaning if the user has given none."""
        folded = word.casefold()
        if folded not in self._spellings and len(self._spellings) >= _MOST_UNKNOWN_WORDS:
            return
        spelling = self._spellings.setdefault(folded, word)
        self._view.words[spelling] += 1
        if folded in self._view.mapping.words:
            return
        proposal = likely_meaning(word)
        self._view.proposed_words[spelling] = proposal
        if proposal and self._table.context.mappings.try_proposals and not self._quiet:
            self._table.word_meanings[folded] = proposal


class IdCheck:
    """Finds the rows that mark the same thing, and whether a column called “id” does no more than number the rest."""

    def __init__(self, table: RewrittenTable) -> None:
        plan = table.plan
        self._mark_headers = plan.mark_headers
        self._key_columns = [column for column in _KEY_COLUMNS if column in plan.header_for]
        # A wording that comes again in a task is another criterion, so only an id can show a repeat.
        self._can_tell_repeats = "criterion" in plan.header_for or "criterion_text" not in plan.header_for
        self._first_line_by_key: dict[tuple[str, ...], int] = {}
        self._first_line_by_task: dict[str, int] = {}
        self.repeats: list[tuple[int, int]] = []
        """Each line that marks the same thing as an earlier one, with that one."""
        self.only_number_rows = bool(plan.mark_headers) and columns.simplify(plan.header_for.get("task", "")) == "id"

    def add(self, user_row: UserRow) -> None:
        line = user_row.line
        task = cell_text(user_row.shared.get("task"))
        if not task or all(cells.is_empty(user_row.cells.get(header)) for header in self._mark_headers):
            return
        key = (task, *(cell_text(user_row.shared.get(column)) for column in self._key_columns))
        first_line = self._first_line_by_key.setdefault(key, line)
        if first_line != line and self._can_tell_repeats:
            self.repeats.append((line, first_line))
        elif self.only_number_rows:
            self.only_number_rows = self._first_line_by_task.setdefault(task, line) == line
