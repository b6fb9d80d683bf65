"""Keeping a run from spending a look at the held-out tasks unawares."""

from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.judging.runs import Extent, RunScope, SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import ResponseId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import held_out
from onemb_desktop.store.judging.judges import tuned_judges


class Looks:
    """The looks that a run of these judges could spend: one for each that is tuned and not yet measured."""

    def __init__(self, db: Database, judges: Sequence[Judge], scope: RunScope) -> None:
        self._db = db
        self._scope = scope
        self._unmeasured: list[str] = []
        if scope.side is None:  # otherwise the user has chosen between trying and measuring
            with db.read():
                tuned = tuned_judges(db)
                self._unmeasured = [
                    judge.name for judge in judges if judge.id in tuned and not held_out.has_verdicts(db, judge.id)
                ]

    def _narrows_a_trial(self) -> bool:
        return bool(self._unmeasured) and self._scope.extent is Extent.TRIAL

    def scope(self) -> RunScope:
        """Return the scope to run. Ten calls are too few to spend a look on."""
        return replace(self._scope, side=SplitSide.TUNING) if self._narrows_a_trial() else self._scope

    def notes(self, responses: Sequence[ResponseId]) -> list[str]:
        """Say what a run on these responses does about the held-out tasks."""
        if not self._unmeasured:
            return []
        names = first_few(self._unmeasured)
        if self._narrows_a_trial():
            return [tr("The trial keeps to the tuning tasks, so as not to measure {judge}.", judge=names)]
        with self._db.read():
            if held_out.marked_responses(self._db).isdisjoint(responses):
                return []
        return [
            tr(
                "This measures {judge} on the held-out tasks, and the report counts each such look. To only try it,"
                " keep to the tuning tasks.",
                judge=names,
            )
        ]
