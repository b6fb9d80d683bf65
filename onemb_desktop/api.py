"""onemb from Python. This module is the whole public API; `docs/python.md` describes it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.importing.encodings import EVERY_FILE
from onemb_desktop.domain.importing.mapping import EVERY_CRITERION, TableMapping
from onemb_desktop.domain.judging.runs import Control, Extent, RunLimits, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations import scores
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing import import_files
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.operations.json_data.agreement import agreement_json
from onemb_desktop.operations.json_data.importing import import_result_json
from onemb_desktop.operations.json_data.judging import forecast_json, run_json
from onemb_desktop.operations.json_data.plain import Data, plain_data
from onemb_desktop.operations.json_data.project import status_json
from onemb_desktop.operations.json_data.scores import scores_json
from onemb_desktop.operations.json_data.value.valuation import valuation_json
from onemb_desktop.operations.project import opening
from onemb_desktop.operations.project.export import marks_as_rows
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.text.numbers import unambiguous

__all__ = ["OnembError", "Project", "open_project"]


class Project:
    """A project file. Each call reads it afresh and holds nothing open, so the window can work on it meanwhile.

    Results are dicts with the keys of the matching command's `--json`.
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).expanduser().absolute()

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    def import_files(
        self,
        *paths: str | PathLike[str],
        expert: str | None = None,
        judge: str | None = None,
        columns: Mapping[str, str] | None = None,
        words: Mapping[str, str] | None = None,
        dry_run: bool = False,
        encoding: str | None = None,
        scale: str | None = None,
        cut: float | None = None,
        accept: bool = False,
    ) -> dict[str, Any]:
        """Import files or folders, all or nothing.

        `expert` or `judge` says whose the marks are, where a file does not. `columns` and `words` are as `--map`
        and `--word`, and the last four as the flags of their names.
        """
        if expert is not None and judge is not None:
            raise InputError(tr("Give an expert or a judge, not both."))
        options = ImportOptions(
            dry_run=dry_run,
            accept=accept,
            mapping=TableMapping(
                columns=dict(columns or {}),
                words=dict(words or {}),
                scales={EVERY_CRITERION: scale} if scale else {},
                cut="" if cut is None else str(cut),
            ),
            encodings={EVERY_FILE: encoding} if encoding else {},
        )
        if expert is not None:
            options = replace(options, rater=expert, rater_kind=RaterKind.EXPERT)
        elif judge is not None:
            options = replace(options, rater=judge, rater_kind=RaterKind.JUDGE)
        result = import_files.import_files(self.path, [Path(path).expanduser() for path in paths], options)
        return plain_data(import_result_json(result))

    def status(self) -> dict[str, Any]:
        """Count what the project holds."""
        with opening.OpenProject(self.path, opening.Opening.TO_READ) as opened:
            return plain_data(status_json(status(opened)))

    def agreement(self, *, reference: str | None = None, by: Sequence[str] = ()) -> dict[str, Any]:
        """Audit each judge against the experts' reference, or against one expert, sliced by the fields in `by`."""
        with opening.OpenProject(self.path, opening.Opening.TO_READ) as opened:
            result = agreement(opened, reference, [by] if isinstance(by, str) else by)
        return plain_data(agreement_json(result.figures))

    def scores(self, *, rater: str | None = None, missing_as_no: bool = False) -> dict[str, Any]:
        """Return each model's and each response's score, by the experts' reference or by one rater."""
        with opening.OpenProject(self.path, opening.Opening.TO_READ) as opened:
            result = scores.scores(opened, rater, missing_is_no=missing_as_no)
        return plain_data(scores_json(result.figures))

    def value(self, *, rater: str | None = None) -> dict[str, Any]:
        """Return each task's value, the totals, and what each model earns."""
        with opening.OpenProject(self.path, opening.Opening.TO_READ) as opened:
            result = value_project(opened, rater)
        return plain_data(valuation_json(result.figures))

    def marks(self, *, rater: str | None = None) -> list[dict[str, Any]]:
        """Return the standing marks, verdicts and rulings of everybody or of one rater, as an export's rows."""
        with opening.OpenProject(self.path, opening.Opening.TO_READ) as opened:
            return marks_as_rows(opened, rater)

    def run_judge(
        self,
        name: str,
        *,
        marked: bool = False,
        tasks: Sequence[str] = (),
        budget: float | None = None,
        concurrency: int = RunLimits.concurrency,
        dry_run: bool = False,
    ) -> dict[str, Any]:
        """Judge what is not yet judged, without asking first. With `dry_run`, only forecast it."""
        from onemb_desktop.operations.judging.judge_run import JudgeRun  # noqa: PLC0415 (slow to load)

        scope = RunScope(
            Extent.MARKED if marked else Extent.ALL, tasks=(tasks,) if isinstance(tasks, str) else tuple(tasks)
        )
        limits = RunLimits(concurrency, budget=None if budget is None else unambiguous(str(budget)))
        control = Control()

        def run() -> Data:
            with opening.OpenProject(
                self.path, opening.Opening.TO_READ if dry_run else opening.Opening.TO_WRITE
            ) as opened:
                planned = JudgeRun(opened, name, scope)
                forecast = planned.forecast()
                if dry_run:
                    return {"forecast": forecast_json(forecast)}
                return run_json(planned.run(limits, control), forecast)

        # A notebook's own thread already has an event loop. On an interrupt, the calls in flight are awaited.
        with ThreadPoolExecutor(max_workers=1) as thread:
            try:
                return plain_data(thread.submit(run).result())
            finally:
                control.cancelled.set()


def open_project(path: str | PathLike[str], *, create: bool = False) -> Project:
    """Open a project. With `create`, an empty project is made where there is none."""
    project = Project(path)
    if create and not project.path.exists():
        opening.create_project(project.path)
    opening.OpenProject(project.path, opening.Opening.AS_STORED).close()
    return project
