"""The boxes above the list of tasks, which narrow it by domain, stage and progress."""

from collections.abc import Callable, Sequence

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.stages import SETTLED
from onemb_desktop.domain.tasks.task import TaskRow
from onemb_desktop.summaries.tasks import stage_names
from onemb_desktop.ui.widgets.controls import choice, refill, select

_TO_REVIEW = "in review"
"""Stands for every stage that is not settled."""
_PROGRESS_TESTS: dict[str, Callable[[TaskRow], bool]] = {
    "all": lambda task: True,
    "unmarked": lambda task: task.marked < task.responses,
    "flagged": lambda task: task.flags > 0,
    "empty": lambda task: task.responses == 0,
}


class TaskFilters:
    def __init__(self) -> None:
        self.domain = choice(tr("Domain"))
        self.domain.setMaximumWidth(150)
        stages = [(name, stage.value) for stage, name in stage_names().items()]
        self.stage = choice(tr("Stage"), [(tr("All stages"), None), (tr("To review"), _TO_REVIEW), *stages])
        progress_options = [
            (tr("All tasks"), "all"),
            (tr("To mark"), "unmarked"),
            (tr("Flagged"), "flagged"),
            (tr("No responses"), "empty"),
        ]
        self.progress = choice(tr("Show"), progress_options)
        self.boxes = (self.domain, self.stage, self.progress)

    def offer_domains(self, domains: Sequence[str]) -> None:
        options = [(domain or tr("No domain"), domain) for domain in domains]
        refill(self.domain, [(tr("All domains"), None), *options])

    def reset(self, *, only_to_review: bool = False) -> None:
        select(self.domain, None)
        select(self.progress, "all")
        select(self.stage, _TO_REVIEW if only_to_review else None)

    def apply(self, tasks: Sequence[TaskRow]) -> list[TaskRow]:
        """Keep the tasks that pass every filter."""
        kept = list(filter(_PROGRESS_TESTS[self.progress.currentData()], tasks))
        domain = self.domain.currentData()
        if domain is not None:
            kept = [task for task in kept if task.domain == domain]
        stage = self.stage.currentData()
        if stage == _TO_REVIEW:
            kept = [task for task in kept if task.stage not in SETTLED]
        elif stage is not None:
            kept = [task for task in kept if task.stage == stage]
        return kept
