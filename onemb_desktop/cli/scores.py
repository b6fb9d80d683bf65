"""Commands that compare the models, and that choose the tasks they are compared on."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.analysis.scores.analyses import Analysis, AnalysisRequest, Study
from onemb_desktop.analysis.scores.breakdown import FIELDS
from onemb_desktop.analysis.scores.screening import VERY_LOW
from onemb_desktop.cli import export_shown, output
from onemb_desktop.cli.arguments import Charts, Export, Json, Lite, ProjectPath, RaterName
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import mention_other_copy, open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.cli.unfit_judge import print_corrected, warn_if_unfit
from onemb_desktop.operations import lite as lite_subset
from onemb_desktop.operations.json_data.scores import analyses_json, comparison_json, lite_json, scores_json
from onemb_desktop.operations.scores import study_models
from onemb_desktop.operations.tasks import exclusions
from onemb_desktop.operations.tasks.adding_responses import add_responses, read_response
from onemb_desktop.operations.tasks.reading import task_named
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.agreement.unfit import USES_OF_SCORES, unfit_notes
from onemb_desktop.summaries.parts.tables import Headline, Table
from onemb_desktop.summaries.scores import lite as lite_summary
from onemb_desktop.summaries.scores import sections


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


def _print_blocks(blocks: list[sections.Block]) -> None:
    """Print the headlines and tables. A terminal cannot show the charts."""
    for position, block in enumerate(blocks):
        if isinstance(block, Table):
            output.tables(block)
        elif isinstance(block, Headline):
            if position > 0:
                output.say("")
            output.headline(block)


def _show_study(
    result: Result[Study], rater: str | None, export: Path | None, charts: Path | None, *, json: bool
) -> None:
    """Give the study's warnings and save the files that are asked for. Unless JSON is wanted, print it too."""
    study = result.figures
    output.warn(sections.stand_ins_note(study))
    output.warn(sections.lite_note(study), "dim")
    output.suggest_judge(rater, result.experts, result.judges)
    warn_if_unfit(result.judge_check, USES_OF_SCORES)
    if json and not (export or charts):
        return
    blocks: list[sections.Block] = []
    for part in study.asked.parts:
        blocks += sections.section(study, part, sections.ViewChoices())
    export_shown.save_shown(
        blocks, export, charts, (*sections.export_notes(study), *unfit_notes(result.judge_check, USES_OF_SCORES))
    )
    if not json:
        _print_blocks(blocks)
        print_corrected(result.judge_check, USES_OF_SCORES)


def _parts_wanted(by: list[str], show: list[Show], *, json: bool) -> tuple[Analysis, ...]:
    """List the analyses that the flags ask for. In print, a further analysis takes the place of the responses."""
    show_all = Show.ALL in show
    parts = [Analysis.LEADERBOARD, Analysis.REASONS]
    if by or show_all:
        parts.append(Analysis.BREAKDOWNS)
    for option in Show:
        if option is not Show.ALL and (show_all or option in show):
            parts.append(Analysis(option))
    if json or not (by or show):
        parts.append(Analysis.RESPONSES)
    return tuple(parts)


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
    ] = VERY_LOW,
    lite: Lite = False,
    export: Export = None,
    charts: Charts = None,
    json: Json = False,
) -> None:
    """The leaderboard, and each response's score. --by and --show can be repeated."""
    parts = _parts_wanted(by or [], show or [], json=json)
    asked = AnalysisRequest(parts, missing_is_no=missing is Missing.NO, by=tuple(by or FIELDS), low=low, lite=lite)
    mention_other_copy(project)
    with open_project(project, writing=False) as opened:
        result = study_models(opened, asked, rater)
    _show_study(result, rater, export, charts, json=json)
    if json:
        study = result.figures
        output.as_json({**scores_json(study.scores), **analyses_json(study)})


def compare(
    project: ProjectPath,
    first: Annotated[str, typer.Argument(help="A model, or MODEL:CONDITION.", show_default=False)],
    second: Annotated[str, typer.Argument(help="Another, or the same under another condition.", show_default=False)],
    rater: RaterName = None,
    missing: MissingAs = Missing.UNKNOWN,
    lite: Lite = False,
    export: Export = None,
    charts: Charts = None,
    json: Json = False,
) -> None:
    """Two models or conditions, task by task, and whether the difference is real."""
    asked = AnalysisRequest((Analysis.COMPARISON, Analysis.REASONS), missing_is_no=missing is Missing.NO, lite=lite)
    with open_project(project, writing=False) as opened:
        result = study_models(opened, asked, rater, pair=(first, second))
    _show_study(result, rater, export, charts, json=json)
    if json:
        study = result.figures
        assert study.comparison
        output.as_json(comparison_json(study.comparison, study.scores) | analyses_json(study))


def exclude(
    project: ProjectPath,
    tasks: TaskKeys,
    because: Annotated[str, typer.Option(metavar="REASON", help="The report shows it.", show_default=False)],
    json: Json = False,
) -> None:
    """Leave tasks out of scores and value. Their marks stay, and still count in the judge audit."""
    with open_project(project, writing=True) as opened:
        changed = exclusions.exclude(opened, tasks, because)
    if json:
        output.as_json({"excluded": changed})
    elif changed:
        output.say(f"Excluded: {', '.join(changed)}. `onemb include` takes that back.")
    else:
        output.say("Already excluded for that reason.")


def include(project: ProjectPath, tasks: TaskKeys, json: Json = False) -> None:
    """Take back the exclusion of tasks."""
    with open_project(project, writing=True) as opened:
        changed = exclusions.include(opened, tasks)
    if json:
        output.as_json({"included": changed})
    elif changed:
        output.say(f"Counted again: {', '.join(changed)}.")
    else:
        output.say("None of these was excluded.")


def baseline(
    project: ProjectPath,
    task: Annotated[str, typer.Argument(help="The task's id.", show_default=False)],
    answer: Annotated[Path, typer.Argument(help="A file or a folder.", show_default=False, readable=False)],
    name: Annotated[str, typer.Option(help="Answers under one name make one row.")] = "Human expert",
    json: Json = False,
) -> None:
    """Add a person's answer to a task. Once marked, it shows in the leaderboard as a baseline."""
    response = replace(read_response(answer), model=name, human=True)
    with open_project(project, writing=True) as opened:
        result = add_responses(opened, task_named(opened, task), [response])
    for warning in response.warnings:
        output.warn(warning)
    added = result.added.responses + result.changed.responses
    if json:
        output.as_json({"added": added})
    elif added:
        output.say("Added. Mark it or judge it like any response.")
    else:
        output.say("The task already has this answer.")


def draw_lite(
    project: ProjectPath,
    size: Annotated[
        int | None, typer.Argument(metavar="[N]", help="How many tasks to draw.", show_default=False)
    ] = None,
    rater: RaterName = None,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Draw the Lite subset, once. Without N, list it or, before it is drawn, forecast how well it would rank."""
    with open_project(project, writing=size is not None) as opened, progress_bar() as progress:
        if size is not None:
            caution = lite_summary.size_caution(size, lite_subset.count_domains(opened))
            if caution and not lite_subset.keys_of_lite(opened):
                output.warn(caution)
                model_options.confirm(yes, needed=True)
            lite_subset.draw_lite(opened, size)
        drawn = lite_subset.keys_of_lite(opened)
        preview = None if drawn else lite_subset.preview(opened, rater, progress)
    if json:
        output.as_json(lite_json(drawn, preview))
    elif preview:
        output.headline(lite_summary.headline(preview))
        output.tables(lite_summary.forecast_table(preview))
    else:
        output.say("\n".join([lite_summary.describe_drawn(len(drawn)), *drawn]))
