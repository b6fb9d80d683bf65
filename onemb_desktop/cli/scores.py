"""Commands that compare the models, and that choose the tasks they are compared on."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.analysis.scores.analyses import Analysis, Asked, Study
from onemb_desktop.analysis.scores.breakdown import FIELDS
from onemb_desktop.cli import export_shown, output
from onemb_desktop.cli.arguments import Charts, Export, Json, ProjectPath, RaterName
from onemb_desktop.cli.opening import mention_other_copy, open_project
from onemb_desktop.operations import scores as operations_scores
from onemb_desktop.operations.json_data.scores import analyses_json, comparison_json, scores_json
from onemb_desktop.operations.results import Result
from onemb_desktop.operations.tasks import editing
from onemb_desktop.summaries.parts.tables import Lead, Table
from onemb_desktop.summaries.scores import analyses


class Missing(StrEnum):
    UNKNOWN = "unknown"
    NO = "no"


class Show(StrEnum):
    DISTRIBUTION = "distribution"
    PENALTIES = "penalties"
    ATTEMPTS = "attempts"
    GATED = "gated"
    RANKINGS = "rankings"
    SCREENING = "screening"
    ALL = "all"


MissingAs = Annotated[Missing, typer.Option(help="What a criterion with no yes or no counts as.")]
TaskKeys = Annotated[list[str], typer.Argument(metavar="TASK...", help="The tasks' ids.", show_default=False)]


def _tell(result: Result[Study], rater: str | None, export: Path | None, charts: Path | None, *, json: bool) -> None:
    """Warn and save; and unless JSON is wanted, print."""
    found = result.figures
    output.warn(analyses.stand_ins(found))
    output.suggest_judge(rater, result.experts, result.judges)
    if json and not (export or charts):
        return
    blocks = [block for part in found.asked.parts for block in analyses.section(found, part, analyses.View())]
    export_shown.save_shown(blocks, export, charts, analyses.notes(found))
    for n, block in enumerate(() if json else blocks):
        if isinstance(block, Table):
            output.tables(block)
        elif isinstance(block, Lead):
            if n:
                output.say("")
            output.lead(block)


def scores(
    project: ProjectPath,
    rater: RaterName = None,
    missing: MissingAs = Missing.UNKNOWN,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD", help="Scores by domain, subset, criterion-type, time-sensitivity or tag."),
    ] = None,
    show: Annotated[list[Show] | None, typer.Option(help="A further analysis. attempts is pass@k and pass^k.")] = None,
    low: Annotated[
        float, typer.Option(metavar="SCORE", help="In screening, the score under which a task is very low.")
    ] = 0.2,
    export: Export = None,
    charts: Charts = None,
    json: Json = False,
) -> None:
    """The leaderboard, and each response's score. --by and --show can be repeated."""
    everything = Show.ALL in (show or ())
    more = [Analysis.BREAKDOWNS] if by or everything else []
    more += [Analysis(one) for one in Show if one is not Show.ALL and (everything or one in (show or ()))]
    listed = [Analysis.RESPONSES] if json or not (by or show) else []
    asked = Asked((Analysis.LEADERBOARD, *more, *listed), missing is Missing.NO, tuple(by or FIELDS), low=low)
    mention_other_copy(project)
    with open_project(project, writing=False) as opened:
        result = operations_scores.standings(opened, asked, rater)
    _tell(result, rater, export, charts, json=json)
    if json:
        found = result.figures
        output.as_json({**scores_json(found.scores), **analyses_json(found)})


def compare(
    project: ProjectPath,
    first: Annotated[str, typer.Argument(help="A model, or MODEL:CONDITION.", show_default=False)],
    second: Annotated[str, typer.Argument(help="Another, or the same under another condition.", show_default=False)],
    rater: RaterName = None,
    missing: MissingAs = Missing.UNKNOWN,
    export: Export = None,
    charts: Charts = None,
    json: Json = False,
) -> None:
    """Two models or conditions, task by task, and whether the difference is real."""
    with open_project(project, writing=False) as opened:
        result = operations_scores.standings(
            opened, Asked((Analysis.COMPARISON,), missing is Missing.NO), rater, pair=(first, second)
        )
    _tell(result, rater, export, charts, json=json)
    if json:
        found = result.figures
        assert found.comparison
        output.as_json(comparison_json(found.comparison, found.scores))


def exclude(
    project: ProjectPath,
    tasks: TaskKeys,
    because: Annotated[str, typer.Option(metavar="REASON", help="The report shows it.", show_default=False)],
    json: Json = False,
) -> None:
    """Leave tasks out of scores and value. Their marks stay, and still count in the judge audit."""
    with open_project(project, writing=True) as opened:
        changed = editing.exclude(opened, tasks, because)
    if json:
        return output.as_json({"excluded": changed})
    done = f"Excluded: {', '.join(changed)}. `onemb include` takes that back."
    return output.say(done if changed else "Already excluded for that reason.")


def include(project: ProjectPath, tasks: TaskKeys, json: Json = False) -> None:
    """Take back the exclusion of tasks."""
    with open_project(project, writing=True) as opened:
        changed = editing.include(opened, tasks)
    if json:
        return output.as_json({"included": changed})
    return output.say(f"Counted again: {', '.join(changed)}." if changed else "None of these was excluded.")


def baseline(
    project: ProjectPath,
    task: Annotated[str, typer.Argument(help="The task's id.", show_default=False)],
    answer: Annotated[Path, typer.Argument(help="A file or a folder.", show_default=False, readable=False)],
    name: Annotated[str, typer.Option(help="Answers under one name make one row.")] = "Human expert",
    json: Json = False,
) -> None:
    """Add a person's answer to a task. Once marked, it shows in the leaderboard as a baseline."""
    response = replace(editing.read_response(answer), model=name, human=True)
    with open_project(project, writing=True) as opened:
        result = editing.add_responses(opened, editing.task_named(opened, task), [response])
    for warning in response.warnings:
        output.warn(warning)
    added = result.added.responses + result.changed.responses
    if json:
        return output.as_json({"added": added})
    return output.say("Added. Mark it or judge it like any response." if added else "The task already has this answer.")
