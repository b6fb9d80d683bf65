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
    """Edited since it was approved or rejected."""
    APPROVED = "approved"
    REJECTED = "rejected"


class Action(StrEnum):
    """A step that an expert can take in a review."""

    DRAFT = "draft"
    """Become the task's author."""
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
        for step in self.steps:
            if step.action is Action.DRAFT:
                return step.expert
        return None

    @property
    def _moves(self) -> list[ReviewStep]:
        """The steps that change the stage. Becoming the author does not."""
        return [step for step in self.steps if step.action is not Action.DRAFT]

    @property
    def stage(self) -> Stage:
        if not self._moves:
            return Stage.DRAFT if self.steps else Stage.UNREVIEWED
        stage = _LEADS_TO[self._moves[-1].action]
        if stage in SETTLED and self._edited_since_last_move:
            return Stage.EDITED
        return stage

    @property
    def _edited_since_last_move(self) -> bool:
        return self._moves[-1].version != self.version

    @property
    def _decided_by_third_expert(self) -> bool:
        """Whether the task was settled in answer to a dispute, which is the only way to be rejected."""
        if self.stage is Stage.REJECTED:
            return True
        return self.stage is Stage.APPROVED and len(self._moves) > 1 and self._moves[-2].action is Action.STAND_BY

    def _steps_taken_by(self, expert: str) -> set[Action]:
        return {step.action for step in self.steps if name_key(step.expert) == name_key(expert)}

    def open_to(self, expert: str) -> list[Action]:
        """List the steps that this expert may take now."""
        return [action for action in Action if self.refusal(action, expert) is None]

    def refusal(self, action: Action, expert: str) -> str | None:
        """Say why this expert may not take this step now, or return None if they may."""
        if action is Action.DRAFT:
            return self._refuse_authorship(expert)
        if action in (Action.REVISE, Action.STAND_BY):
            return self._refuse_answer(action, expert)
        if Action.DRAFT in self._steps_taken_by(expert):
            return tr("You are this task's author, so another expert must review it.")
        if self.stage is Stage.DISPUTED:
            return self._refuse_decision(action, expert)
        return self._refuse_review(action, expert)

    def _refuse_authorship(self, expert: str) -> str | None:
        if self.author:
            return tr("{name} is this task's author already.", name=self.author)
        if self._steps_taken_by(expert):
            return tr("You have reviewed this task, so you cannot be its author.")
        return None

    def _refuse_answer(self, action: Action, expert: str) -> str | None:
        """Say why this expert may not answer a request for changes."""
        if self.stage is not Stage.CHANGES_ASKED:
            return tr("No request for changes is waiting for an answer.")
        if Action.DRAFT not in self._steps_taken_by(expert):
            return tr("Only the task's author can answer a request for changes.")
        if action is Action.REVISE and not self._edited_since_last_move:
            return tr("The prompt and rubric have not changed. Edit them first, or stand by the task.")
        return None

    def _refuse_decision(self, action: Action, expert: str) -> str | None:
        """Say why this expert may not decide the dispute this way."""
        if Action.ASK_CHANGES in self._steps_taken_by(expert):
            return tr("You asked for changes, so a third expert must decide.")
        if action is Action.ASK_CHANGES:
            return tr("Approve or reject a disputed task.")
        return None

    def _refuse_review(self, action: Action, expert: str) -> str | None:
        """Say why this expert may not approve, reject or ask for changes to a task that is not disputed."""
        if action is Action.REJECT:
            return tr("Only a disputed task can be rejected. Ask for changes first.")
        if self._decided_by_third_expert:
            return tr("A third expert has decided. Editing the prompt or rubric opens the review again.")
        if self.stage is Stage.APPROVED and action is Action.APPROVE:
            return tr("This task is approved already.")
        if self.stage is Stage.CHANGES_ASKED:
            asker = self._moves[-1].expert
            withdraws_own_request = action is Action.APPROVE and name_key(asker) == name_key(expert)
            if not withdraws_own_request:
                return tr("{name} has asked for changes, and the author has yet to answer.", name=asker)
        return None
