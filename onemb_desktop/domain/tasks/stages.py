"""The review of a task: its stages, the steps between them, and who may take which."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key


class Stage(StrEnum):
    UNREVIEWED = "unreviewed"
    DRAFT = "draft"
    CHANGES_ASKED = "changes-asked"
    REVISED = "revised"
    DISPUTED = "disputed"
    EDITED = "edited"
    """Since it was approved or rejected."""
    APPROVED = "approved"
    REJECTED = "rejected"


class Action(StrEnum):
    DRAFT = "draft"
    APPROVE = "approve"
    ASK_CHANGES = "ask-changes"
    REVISE = "revise"
    STAND_BY = "stand-by"
    REJECT = "reject"


_LEADS_TO = {
    Action.APPROVE: Stage.APPROVED,
    Action.ASK_CHANGES: Stage.CHANGES_ASKED,
    Action.REVISE: Stage.REVISED,
    Action.STAND_BY: Stage.DISPUTED,
    Action.REJECT: Stage.REJECTED,
}
SETTLED = (Stage.APPROVED, Stage.REJECTED)


@dataclass(frozen=True)
class ReviewStep:
    action: Action
    expert: str
    note: str
    time: datetime
    version: str


@dataclass(frozen=True)
class LoggedEdit:
    time: datetime
    field: str
    criterion: str | None
    """Its present text, where the edit was to a criterion."""
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Review:
    steps: Sequence[ReviewStep]
    version: str
    """Names the prompt and rubric as they now are."""

    @property
    def author(self) -> str | None:
        return next((step.expert for step in self.steps if step.action is Action.DRAFT), None)

    @property
    def _moves(self) -> list[ReviewStep]:
        return [step for step in self.steps if step.action is not Action.DRAFT]

    @property
    def stage(self) -> Stage:
        if not self._moves:
            return Stage.DRAFT if self.steps else Stage.UNREVIEWED
        stage = _LEADS_TO[self._moves[-1].action]
        return Stage.EDITED if stage in SETTLED and self._edited else stage

    @property
    def _edited(self) -> bool:
        return self._moves[-1].version != self.version

    def _took(self, expert: str, *actions: Action) -> bool:
        return any(step.action in actions and name_key(step.expert) == name_key(expert) for step in self.steps)

    def open_to(self, expert: str) -> list[Action]:
        return [action for action in Action if self.refusal(action, expert) is None]

    def refusal(self, action: Action, expert: str) -> str | None:
        """Why this expert may not take this step now."""
        if action is Action.DRAFT:
            if self.author:
                return tr("{name} is this task's author already.", name=self.author)
            return (
                tr("You have reviewed this task, so you cannot be its author.") if self._took(expert, *Action) else None
            )
        if action in (Action.REVISE, Action.STAND_BY):
            return self._answer_refusal(action, expert)
        if self._took(expert, Action.DRAFT):
            return tr("You are this task's author, so another expert must review it.")
        return self._verdict_refusal(action, objected=self._took(expert, Action.ASK_CHANGES), expert=expert)

    def _answer_refusal(self, action: Action, expert: str) -> str | None:
        if self.stage is not Stage.CHANGES_ASKED:
            return tr("No request for changes is waiting for an answer.")
        if not self._took(expert, Action.DRAFT):
            return tr("Only the task's author can answer a request for changes.")
        if action is Action.REVISE and not self._edited:
            return tr("The prompt and rubric have not changed. Edit them first, or stand by the task.")
        return None

    def _verdict_refusal(self, action: Action, *, objected: bool, expert: str) -> str | None:
        stage = self.stage
        if stage is Stage.DISPUTED:
            if objected:
                return tr("You asked for changes, so a third expert must decide.")
            return tr("Approve or reject a disputed task.") if action is Action.ASK_CHANGES else None
        if action is Action.REJECT:
            return tr("Only a disputed task can be rejected. Ask for changes first.")
        decided = stage in SETTLED and [step.action for step in self._moves[-2:-1]] == [Action.STAND_BY]
        if stage is Stage.REJECTED or decided:
            return tr("A third expert has decided. Editing the prompt or rubric opens the review again.")
        if stage is Stage.APPROVED and action is Action.APPROVE:
            return tr("This task is approved already.")
        if stage is Stage.CHANGES_ASKED:
            asker = self._moves[-1].expert
            if action is Action.ASK_CHANGES or name_key(asker) != name_key(expert):
                return tr("{name} has asked for changes, and the author has yet to answer.", name=asker)
        return None
