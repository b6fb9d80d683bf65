"""A task's stage and history in words."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, Stage
from onemb_desktop.summaries.parts.tables import Cell, Tone

_TONES = {
    Stage.UNREVIEWED: Tone.MUTED,
    Stage.APPROVED: Tone.GOOD,
    Stage.DISPUTED: Tone.BAD,
    Stage.REJECTED: Tone.BAD,
}
_QUOTED = 120


class Event(NamedTuple):
    time: datetime
    what: str
    detail: str

    @property
    def when(self) -> str:
        return f"{self.time.astimezone():%Y-%m-%d %H:%M}"


def stage_names() -> dict[Stage, str]:
    return {
        Stage.UNREVIEWED: tr("Not reviewed"),
        Stage.DRAFT: tr("Draft"),
        Stage.CHANGES_ASKED: tr("Changes asked"),
        Stage.REVISED: tr("Revised"),
        Stage.DISPUTED: tr("Disputed"),
        Stage.EDITED: tr("Edited since"),
        Stage.APPROVED: tr("Approved"),
        Stage.REJECTED: tr("Rejected"),
    }


def stage_cell(stage: Stage) -> Cell:
    return Cell(stage_names()[stage], tone=_TONES.get(stage, Tone.PLAIN))


def awaited(review: Review) -> str:
    """Whose turn it is."""
    if review.stage is Stage.CHANGES_ASKED:
        if review.author:
            return tr("{name} edits the task and sends it back, or stands by it.", name=review.author)
        return tr("It has no author. Somebody other than its reviewer must take it up: Switch… changes who is working.")
    return {
        Stage.UNREVIEWED: tr("Approve it, or flag criteria below and ask for changes."),
        Stage.DRAFT: tr("An expert other than {name} approves it or asks for changes.", name=review.author),
        Stage.REVISED: tr("The second expert approves the revision or asks for more changes."),
        Stage.DISPUTED: tr("The author and the second expert differ, so a third decides."),
        Stage.EDITED: tr("It has changed since its review, and needs approving again."),
        Stage.APPROVED: tr("An edit to the prompt or rubric will need approving again."),
        Stage.REJECTED: tr("Editing the prompt or rubric opens the review again."),
    }[review.stage]


def _edit(edit: LoggedEdit) -> Event:
    criterion = quoted(edit.criterion or "", _QUOTED)
    change = f"{quoted(edit.old or '', _QUOTED)} → {quoted(edit.new or '', _QUOTED)}"
    if edit.field == "excluded_because":
        return Event(edit.time, tr("Excluded") if edit.new else tr("Counted again"), edit.new or "")
    what, detail = {
        "text": (tr("A criterion was reworded"), change),
        "added": (tr("A criterion was added"), quoted(edit.new or "", _QUOTED)),
        "retired": (tr("A criterion was removed"), criterion),
        "weight": (tr("A weight was changed"), f"{criterion}: {_weight(edit.old)} → {_weight(edit.new)}"),
        "prompt": (tr("The prompt was edited"), ""),
        "system_prompt": (tr("The system prompt was edited"), ""),
        "reference_answer": (tr("The reference answer was edited"), ""),
    }.get(edit.field, (tr("The task's details were edited"), change))
    return Event(edit.time, what, detail)


def _weight(logged: str | None) -> str:
    return (logged or "1").removesuffix(".0")


def history(review: Review, edits: Sequence[LoggedEdit]) -> list[Event]:
    """Oldest first."""
    events = list(map(_edit, edits))
    for step in review.steps:
        said = {
            Action.DRAFT: tr("{name} became its author", name=step.expert),
            Action.APPROVE: tr("{name} approved it", name=step.expert),
            Action.ASK_CHANGES: tr("{name} asked for changes", name=step.expert),
            Action.REVISE: tr("{name} sent a revision", name=step.expert),
            Action.STAND_BY: tr("{name} stood by it", name=step.expert),
            Action.REJECT: tr("{name} rejected it", name=step.expert),
        }
        events.append(Event(step.time, said[step.action], step.note))
    return sorted(events, key=lambda event: event.time)
