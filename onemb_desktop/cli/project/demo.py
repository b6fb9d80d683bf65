"""The command that makes the sample project."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, command_line
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.window import has_display, launch
from onemb_desktop.operations import scores as operations_scores
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.json_data.agreement import agreement_json
from onemb_desktop.operations.project.sample_project import sample_project, sample_report
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.scores import leaderboard, leaderboard_tables
from onemb_desktop.summaries.value import valuation


def demo(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Where to keep the sample.")] = None,
    no_window: Annotated[bool, typer.Option("--no-window", help="Print its audit and write a signed report.")] = False,
    json: Json = False,
) -> None:
    """Make the sample project and open it."""
    path = sample_project(folder)
    if not (no_window or json) and has_display():
        return launch(path)

    with open_project(path, writing=False) as project:
        report, certificate = sample_report(project)
        audit, scored = agreement(project).figures, operations_scores.scores(project).figures
        valued = value_project(project).figures
    if json:
        return output.as_json(
            {"project": path, "report": report, "certificate": certificate, "agreement": agreement_json(audit)}
        )
    output.say(stand_in_notice(audit.stand_ins, valued.stand_in_estimates), "yellow")
    for opening, table in (
        (finding.lead(audit), finding.judges(audit)),
        (leaderboard.lead(scored), leaderboard_tables.leaderboard_table(scored)),
        (valuation.lead(valued), next(iter(valuation.totals(valued)), None)),
    ):
        output.say("")
        output.lead(opening)
        output.tables(table and replace(table, title=""))
    output.say(f"\nProject: {path}\nReport:  {report}")
    output.say("The report is signed with a throw-away identity, which vouches for nobody. To check it:")
    return output.say("  " + command_line("onemb", "verify", str(report), "--trust", str(certificate)))
