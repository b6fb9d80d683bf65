"""Commands that compare the models."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

import typer

from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName


class Missing(StrEnum):
    UNKNOWN = "unknown"
    NO = "no"


def scores(
    project: ProjectPath,
    rater: RaterName = None,
    missing: Annotated[Missing, typer.Option(help="What a criterion with no yes or no counts as.")] = Missing.UNKNOWN,
    json: Json = False,
) -> None:
    """Each model's score and pass rate, and each response's score."""
    from onemb_desktop.cli import output
    from onemb_desktop.operations import scoring
    from onemb_desktop.operations.project import Project
    from onemb_desktop.summaries import scores as told
    from onemb_desktop.summaries.sources import stand_in_notice

    with Project(project) as opened:
        result = scoring.scores(opened, rater, missing_is_no=missing is Missing.NO)
    found = result.figures
    output.warn(stand_in_notice(found.stand_ins))
    output.suggest_judge(rater, result.experts, result.judges)
    if json:
        return output.as_json(found)
    output.lead(told.lead(found))
    return output.tables(told.models(found), told.possible(found), told.domains(found), told.responses(found))


COMMANDS: dict[str, Callable[..., None]] = {"scores": scores}
