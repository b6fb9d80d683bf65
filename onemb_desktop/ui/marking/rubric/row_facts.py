"""What a row of the rubric says about its criterion. No Qt."""

from dataclasses import dataclass

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.scales.scale import YES_NO, Scale
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN, Answer
from onemb_desktop.summaries.parts.answers import answer_name, scale_name
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.tasks import own_flag
from onemb_desktop.ui.marking.state import MarkingState

_LONGEST_REMARK = 200


@dataclass(frozen=True)
class RowFacts:
    """What a row shows."""

    number: int
    text: str
    weight: str
    depth: int
    about: str
    """A branch's progress, or the open leaf's types."""
    penalty: bool = False
    folded: bool | None = None
    """None for a leaf."""
    scale: Scale = YES_NO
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
    number = state.outline.number_of(criterion)
    if not criterion.leaf:
        about = _branch_progress(state, criterion)
        return RowFacts(
            number, text, "", criterion.depth, about, folded=criterion.id in state.outline.folded, current=current
        )
    answer = state.mark(criterion).answer
    return RowFacts(
        number,
        text,
        weight(criterion.weight) if criterion.scale.is_ordered else "",
        criterion.depth,
        about=about_leaf(criterion) if current else "",
        penalty=criterion.weight < 0 and criterion.scale.is_ordered,
        scale=criterion.scale,
        answer=answer,
        remark=_remark(state, criterion, current=current),
        alarm=alarm_for(state, criterion),
        current=current,
    )


def about_leaf(leaf: Criterion) -> str:
    """Give a leaf's types, after what its scale does to the score where that is not plain."""
    remarks = list(leaf.types)
    if not leaf.scale.is_ordered:
        remarks.insert(0, tr("Not scored"))
    elif leaf.weight < 0 and not leaf.scale.is_yes_no:
        remarks.insert(0, tr("{level} is worst", level=leaf.scale.labels[-1]))
    return " · ".join(remarks)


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
        remarks.append(own_flag(flag))
    mark = state.mark(leaf)
    if mark.note and not current:
        remarks.append(mark.note[:_LONGEST_REMARK])
    if mark.quote and not current:
        remarks.insert(0, tr("Quoted"))
    return " ".join(" · ".join(remarks).split())


def alarm_for(state: MarkingState, leaf: Criterion, sheet: MarkingSheet | None = None) -> str:
    if state.is_unsaved(leaf, sheet):
        return tr("Not saved yet")
    if state.lacks_note(leaf, sheet):
        return tr("A note is required")
    return ""


def describe_row(facts: RowFacts) -> str:
    """Describe a row for a screen reader."""
    if not facts.is_leaf:
        progress = facts.about
    elif facts.answer in GIVEN:
        progress = answer_name(facts.answer, facts.scale, penalty=facts.penalty)
    else:
        progress = tr("Unmarked")
    kind = tr("Penalty") if facts.penalty else ""
    scale = "" if facts.scale.is_yes_no else scale_name(facts.scale)
    parts = (str(facts.number), kind, facts.text, facts.weight, scale, progress, facts.remark, facts.alarm)
    return ". ".join(part for part in parts if part)
