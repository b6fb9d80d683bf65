"""A rubric while it is edited: a flat list of lines, in which a line's depth makes it part of a tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from onemb_desktop.analysis.rubric_advice import advise_on_rubric
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.text.numbers import number


def _weight_as_text(weight: float) -> str:
    return f"{weight:.15g}"


@dataclass(eq=False)
class RubricLine:
    draft: CriterionDraft
    weight_text: str
    """As typed, so that a slip is reported and not silently read as something else."""
    position: int = 0
    advice: str = ""

    @classmethod
    def of(cls, draft: CriterionDraft) -> "RubricLine":
        return cls(draft, _weight_as_text(draft.weight))

    @property
    def is_blank(self) -> bool:
        """Whether it was added and left empty."""
        return not (self.draft.id or self.draft.text or self.draft.rationale)

    def typed_weight(self) -> float | None:
        """Read the weight, or return None if it is not a number. One that was not touched keeps all its digits."""
        if self.weight_text == _weight_as_text(self.draft.weight):
            return self.draft.weight
        try:
            return float(number(self.weight_text))
        except InputError:
            return None


def drafts_of(lines: Sequence[RubricLine]) -> list[CriterionDraft]:
    """Return the lines' drafts, each marked as a leaf unless the next lies under it."""
    drafts: list[CriterionDraft] = []
    for next_position, line in enumerate(lines, 1):
        deepest = drafts[-1].depth + 1 if drafts else 0  # the line above it may have been left blank
        has_child = next_position < len(lines) and lines[next_position].draft.depth > line.draft.depth
        drafts.append(replace(line.draft, leaf=not has_child, depth=min(line.draft.depth, deepest)))
    return drafts


def _change_depth(lines: Sequence[RubricLine], by: int) -> None:
    for line in lines:
        line.draft = replace(line.draft, depth=line.draft.depth + by)


class _Snapshot(NamedTuple):
    lines: list[RubricLine]
    values: list[tuple[CriterionDraft, str]]


class RubricLines:
    """The lines in order. A line and all those under it are a branch, which is moved and removed whole."""

    def __init__(self, drafts: Sequence[CriterionDraft]) -> None:
        self.lines = [RubricLine.of(draft) for draft in drafts]
        self.overall_advice = ""
        self._undo: list[_Snapshot] = []
        self._redo: list[_Snapshot] = []
        self._last_topic: object = None
        self._renumber()

    def renew_advice(self, scheme: Scheme) -> None:
        written = [line for line in self.lines if not line.is_blank]
        messages: dict[int | None, list[str]] = defaultdict(list)
        if written:
            for advice in advise_on_rubric(drafts_of(written), scheme):
                messages[advice.position].append(advice.message)
        for line in self.lines:
            line.advice = ""
        for position, line in enumerate(written):
            line.advice = " ".join(messages[position])
        self.overall_advice = " ".join(messages[None])

    # Undo

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(list(self.lines), [(line.draft, line.weight_text) for line in self.lines])

    @contextmanager
    def undoable(self, topic: object = None) -> Iterator[None]:
        """Make what happens inside one step to undo. Steps in a row with one topic, such as typing, are one too."""
        before = self._snapshot()
        yield
        self._renumber()
        if self._snapshot() == before:
            return
        if topic is None or topic != self._last_topic:
            self._undo.append(before)
        self._last_topic = topic
        self._redo.clear()

    def undo(self) -> RubricLine | None:
        return self._restore(self._undo, self._redo)

    def redo(self) -> RubricLine | None:
        return self._restore(self._redo, self._undo)

    def _restore(self, source: list[_Snapshot], target: list[_Snapshot]) -> RubricLine | None:
        """Go to the last snapshot of a stack, and return the first line that this changes, if any."""
        if not source:
            return None
        now = self._snapshot()
        target.append(now)
        self._last_topic = None
        self.lines, values = source.pop()
        for line, (draft, weight_text) in zip(self.lines, values, strict=True):
            line.draft = draft
            line.weight_text = weight_text
        self._renumber()
        changed = (line for line, new, old in zip_longest(self.lines, values, now.values) if line and new != old)
        return next(changed, None)

    # Changes

    def insert(self, drafts: Sequence[CriterionDraft], after: RubricLine | None) -> list[RubricLine]:
        """Add lines as the next siblings of a line or, with None, at the end. Return them."""
        position = self._end_of_branch(after) if after else len(self.lines)
        depth = after.draft.depth if after else 0
        added = [RubricLine.of(replace(draft, depth=depth + draft.depth)) for draft in drafts]
        self.lines[position:position] = added
        self._renumber()
        return added

    def with_all_under(self, lines: Sequence[RubricLine]) -> list[RubricLine]:
        """Return in order these lines and those that lie under them."""
        positions = {position for line in lines for position in range(line.position, self._end_of_branch(line))}
        return [self.lines[position] for position in sorted(positions)]

    def remove(self, lines: Sequence[RubricLine]) -> RubricLine | None:
        """Remove branches. Return the line that takes the first one's place, else the last, if any is left."""
        leaving = set(self.with_all_under(lines))
        first = min(line.position for line in lines)
        self.lines = [line for line in self.lines if line not in leaving]
        self._renumber()
        return self.lines[min(first, len(self.lines) - 1)] if self.lines else None

    def move_before(self, lines: Sequence[RubricLine], position: int) -> None:
        """Move branches to before the line at a position, as its siblings; past the last line, to the top level."""
        moving = self.with_all_under(lines)
        target = self.lines[position] if position < len(self.lines) else None
        if target in moving:
            return
        depth = target.draft.depth if target else 0
        for branch in [self.with_all_under([top]) for top in self._tops(lines)]:
            _change_depth(branch, depth - branch[0].draft.depth)
        self.lines = [line for line in self.lines if line not in moving]
        at = self.lines.index(target) if target else len(self.lines)
        self.lines[at:at] = moving
        self._renumber()

    def move_up(self, lines: Sequence[RubricLine]) -> None:
        """Swap each branch with the sibling before it, unless the first has none."""
        for line in self._tops(lines):
            sibling = self._sibling_before(line)
            if sibling is None:
                return
            self._swap_with_next_sibling(sibling)

    def move_down(self, lines: Sequence[RubricLine]) -> None:
        """Swap each branch with the sibling after it, unless the last has none."""
        for line in reversed(self._tops(lines)):
            if not self._swap_with_next_sibling(line):
                return

    def nest(self, lines: Sequence[RubricLine]) -> None:
        """Put each branch under the sibling before it."""
        tops = self._tops(lines)
        if all(map(self._sibling_before, tops)):
            _change_depth(self.with_all_under(tops), 1)

    def unnest(self, lines: Sequence[RubricLine]) -> None:
        """Take each branch out of its parent, and put it after that."""
        for line in reversed(self._tops(lines)):
            if line.draft.depth:
                while self._swap_with_next_sibling(line):
                    pass
                _change_depth(self.with_all_under([line]), -1)

    def leaves_under(self, lines: Sequence[RubricLine]) -> list[RubricLine]:
        """Return in order the leaves that are among these lines, or lie under one of them."""
        drafts = drafts_of(self.lines)
        return [line for line in self.with_all_under(lines) if drafts[line.position].leaf]

    def _tops(self, lines: Sequence[RubricLine]) -> list[RubricLine]:
        """Return in order those of the lines that lie under none of the others."""
        tops: list[RubricLine] = []
        for line in sorted(lines, key=lambda line: line.position):
            if not tops or line.position >= self._end_of_branch(tops[-1]):
                tops.append(line)
        return tops

    def _sibling_before(self, line: RubricLine) -> RubricLine | None:
        for earlier in reversed(self.lines[: line.position]):
            if earlier.draft.depth <= line.draft.depth:
                return earlier if earlier.draft.depth == line.draft.depth else None
        return None

    def _swap_with_next_sibling(self, line: RubricLine) -> bool:
        start = line.position
        middle = self._end_of_branch(line)
        if middle == len(self.lines) or self.lines[middle].draft.depth != line.draft.depth:
            return False
        end = self._end_of_branch(self.lines[middle])
        self.lines[start:end] = self.lines[middle:end] + self.lines[start:middle]
        self._renumber()
        return True

    def _end_of_branch(self, line: RubricLine) -> int:
        """Return the position just past a line and all those under it."""
        for position in range(line.position + 1, len(self.lines)):
            if self.lines[position].draft.depth <= line.draft.depth:
                return position
        return len(self.lines)

    def _renumber(self) -> None:
        for position, line in enumerate(self.lines):
            line.position = position
