"""A task's stage and history in words."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.judging.batches import changing_under_batches
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.marks import Flag, RaisedFlag
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects
from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, ReviewStep, Stage
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.parts.tables import Cell, Tone
from onemb_desktop.summaries.parts.times import to_the_minute

_TONES = {
    Stage.UNREVIEWED: Tone.MUTED,
    Stage.APPROVED: Tone.GOOD,
    Stage.DISPUTED: Tone.BAD,
    Stage.REJECTED: Tone.BAD,
}
_LONGEST_QUOTATION = 120


class HistoryEvent(NamedTuple):
    time: datetime
    what: str
    detail: str

    @property
    def when(self) -> str:
        return to_the_minute(self.time)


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


def describe_next_move(review: Review) -> str:
    """Say whose turn it is, and what they can do."""
    if review.stage is Stage.CHANGES_ASKED:
        if review.author:
            return tr("{name} edits the task and sends it back, or stands by it.", name=review.author)
        return tr("It has no author. Somebody other than its reviewer must take it up: Switch… changes who is working.")
    return {
        Stage.UNREVIEWED: tr("Approve it, or flag criteria and ask for changes."),
        Stage.DRAFT: tr("An expert other than {name} approves it or asks for changes.", name=review.author),
        Stage.REVISED: tr("The second expert approves the revision or asks for more changes."),
        Stage.DISPUTED: tr("The author and the second expert differ, so a third decides."),
        Stage.EDITED: tr("It has changed since its review, and needs approving again."),
        Stage.APPROVED: tr("An edit to the prompt or rubric will need approving again."),
        Stage.REJECTED: tr("Editing the prompt or rubric opens the review again."),
    }[review.stage]


def task_history(review: Review, edits: Sequence[LoggedEdit]) -> list[HistoryEvent]:
    """List a task's edits and the steps of its review, oldest first."""
    events = [*map(_edit_event, edits), *map(_step_event, review.steps)]
    return sorted(events, key=lambda event: event.time)


def _step_event(step: ReviewStep) -> HistoryEvent:
    sentences = {
        Action.DRAFT: tr("{name} became its author", name=step.expert),
        Action.APPROVE: tr("{name} approved it", name=step.expert),
        Action.ASK_CHANGES: tr("{name} asked for changes", name=step.expert),
        Action.REVISE: tr("{name} sent a revision", name=step.expert),
        Action.STAND_BY: tr("{name} stood by it", name=step.expert),
        Action.REJECT: tr("{name} rejected it", name=step.expert),
    }
    return HistoryEvent(step.time, sentences[step.action], step.note)


def _edit_event(edit: LoggedEdit) -> HistoryEvent:
    return HistoryEvent(edit.time, _name_edit(edit), _edit_detail(edit))


def _name_edit(edit: LoggedEdit) -> str:
    if edit.field == "excluded_because":
        return tr("Excluded") if edit.new else tr("Counted again")
    if edit.field == "allows_na":
        return tr("“Not applicable” was allowed") if edit.new == "True" else tr("“Not applicable” is no longer allowed")
    names = {
        "text": tr("A criterion was reworded"),
        "scale": tr("A criterion's scale was changed"),
        "added": tr("A criterion was added"),
        "retired": tr("A criterion was removed"),
        "weight": tr("A weight was changed"),
        "prompt": tr("The prompt was edited"),
        "system_prompt": tr("The system prompt was edited"),
        "reference_answer": tr("The reference answer was edited"),
    }
    return names.get(edit.field, tr("The task's details were edited"))


def _edit_detail(edit: LoggedEdit) -> str:
    match edit.field:
        case "excluded_because":
            return edit.new or ""
        case "added":
            return _quote(edit.new)
        case "retired" | "allows_na":
            return _quote(edit.criterion)
        case "scale":
            return f"{_quote(edit.criterion)}: {_quote(edit.old)} → {_quote(edit.new)}"
        case "weight":
            return f"{_quote(edit.criterion)}: {_format_weight(edit.old)} → {_format_weight(edit.new)}"
        case "prompt" | "system_prompt" | "reference_answer":  # too long to quote
            return ""
        case _:
            return f"{_quote(edit.old)} → {_quote(edit.new)}"


def _quote(text: str | None) -> str:
    return quoted(text or "", _LONGEST_QUOTATION)


def _format_weight(logged: str | None) -> str:
    """Write a logged weight, which is 1 where none was given."""
    return (logged or "1").removesuffix(".0")


def own_flag(flag: Flag) -> str:
    """Say what an expert has flagged a criterion for."""
    by_reason = {
        "unclear": tr("⚑ Flagged as unclear"),
        "wrong": tr("⚑ Flagged as wrong"),
        "weight": tr("⚑ Flagged for its weight"),
    }
    return by_reason[flag.reason]


def describe_flag(raised: RaisedFlag) -> str:
    """Say who has flagged a criterion and why, with any wording that they propose."""
    by_reason = {
        "unclear": tr("{name} finds this unclear", name=raised.rater),
        "wrong": tr("{name} finds this wrong", name=raised.rater),
        "weight": tr("{name} finds the weight wrong", name=raised.rater),
    }
    opinion = by_reason[raised.flag.reason]
    lines = [f"{opinion}: {raised.flag.note}" if raised.flag.note else opinion]
    if raised.flag.wording:
        lines.append(tr("Proposed wording: {wording}", wording=raised.flag.wording))
    return "\n".join(lines)


def consequences(effects: EditEffects) -> Iterator[str]:
    """Give a sentence for each thing that an edit does to existing work."""
    if effects.overwrites:
        yield tr("Somebody else has changed this task since you opened it. Saving replaces their changes.")
    if effects.reworded:
        yield tr(
            "Marks on criteria with a new wording or scale stop counting, and those need marking again: {n:,}.",
            n=effects.reworded,
        )
    if effects.removed:
        yield tr("Marks on removed criteria stop counting: {n:,}.", n=effects.removed)
    if effects.reweighted:
        yield tr("Marks on criteria with a new weight still count, and scores change: {n:,}.", n=effects.reweighted)
    if effects.incomplete:
        yield trn(
            "{n} marked response has no score until the new criteria are marked.",
            "{n} marked responses have no score until the new criteria are marked.",
            effects.incomplete,
        )
    if effects.sign_changed:
        yield tr("Marks on criteria that change between reward and penalty: {n:,}.", n=effects.sign_changed)
    if effects.prompt_changed:
        yield tr("Marks that were given under the old prompt: {n:,}.", n=effects.prompt_changed)
    if effects.outdates_packets:
        yield tr(
            "Packets that have gone out keep the old rubric. Marks on reworded or removed criteria will not count."
        )
    if effects.awaiting_judges:
        yield changing_under_batches(effects.awaiting_judges)


def describe_weights(rubric: Sequence[Criterion | CriterionDraft]) -> str:
    """Count a rubric's criteria, and total the weights of those that are scored."""
    leaves = [criterion for criterion in rubric if criterion.leaf]
    weights = [leaf.weight for leaf in leaves if leaf.scale.is_ordered]
    parts = [trn("{n} criterion", "{n} criteria", len(leaves))]
    if rewards := sum(max(worth, 0) for worth in weights):
        parts.append(tr("rewards total {weight}", weight=weight(rewards)))
    if penalties := sum(min(worth, 0) for worth in weights):
        parts.append(tr("penalties total {weight}", weight=weight(penalties)))
    return " · ".join(parts)
