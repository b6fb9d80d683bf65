"""What a row of the rubric says about its criterion. No Qt."""

from dataclasses import dataclass

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.ui.marking.state import MarkingState

_LONGEST_REMARK = 200


@dataclass(frozen=True)
class RowFacts:
    """What a row shows."""

    text: str
    weight: str
    depth: int
    about: str
    """A leaf's types, or a branch's progress."""
    penalty: bool = False
    folded: bool | None = None
    """None for a leaf."""
    answer: Answer = Answer.NONE
    remark: str = ""
    """A note, quote or flag, in short."""
    alarm: str = ""
    current: bool = False

    @property
    def is_leaf(self) -> bool:
        return self.folded is None


def row_facts(state: MarkingState, criterion: Criterion) -> RowFacts:
    text = criterion.text or tr("Criterion {id}", id=criterion.key)
    current = criterion == state.outline.current
    if not criterion.leaf:
        about = _branch_progress(state, criterion)
        return RowFacts(text, "", criterion.depth, about, folded=criterion.id in state.outline.folded, current=current)
    return RowFacts(
        text,
        weight(criterion.weight),
        criterion.depth,
        about=" · ".join(criterion.types),
        penalty=criterion.weight < 0,
        answer=state.mark(criterion).answer,
        remark=_remark(state, criterion, current=current),
        alarm=_alarm(state, criterion),
        current=current,
    )


def _branch_progress(state: MarkingState, branch: Criterion) -> str:
    leaves = state.outline.leaves_under(branch)
    done = sum(map(state.is_done, leaves))
    progress = tr("{done:,} of {all:,} marked", done=done, all=len(leaves))
    if done == len(leaves):
        progress = "✓ " + progress
    return tr("{progress} · weight {weight}", progress=progress, weight=weight(branch.weight).lstrip("+"))


def _remark(state: MarkingState, leaf: Criterion, *, current: bool) -> str:
    """Put a leaf's flag, note and quote on one line. The current row shows its note and quote in full instead."""
    assert state.sheet
    remarks = []
    if flag := state.sheet.flags.get(leaf.id):
        remarks.append(tr("⚑ Flagged as wrong") if flag.reason == "wrong" else tr("⚑ Flagged as unclear"))
    mark = state.mark(leaf)
    if mark.note and not current:
        remarks.append(tr("Note: {note}", note=mark.note[:_LONGEST_REMARK]))
    if mark.quote and not current:
        remarks.append(f"“{mark.quote.text[:_LONGEST_REMARK]}”")
    return " ".join(" · ".join(remarks).split())


def _alarm(state: MarkingState, leaf: Criterion) -> str:
    if state.is_unsaved(leaf):
        return tr("Not saved yet")
    if state.lacks_note(leaf):
        return tr("A note is required")
    return ""


def describe_row(facts: RowFacts) -> str:
    """Describe a row for a screen reader."""
    if not facts.is_leaf:
        progress = facts.about
    elif facts.answer in GIVEN:
        progress = answer_names(facts.penalty)[facts.answer]
    else:
        progress = tr("Unmarked")
    kind = tr("Penalty") if facts.penalty else ""
    parts = (kind, facts.text, facts.weight, progress, facts.remark, facts.alarm)
    return ". ".join(part for part in parts if part)
