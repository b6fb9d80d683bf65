"""Commands that open the window."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli.arguments import Json, ProjectPath, command_line
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.terms import name_key
from onemb_desktop.operations.agreement.audit import agreement


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def _launch(project: Path | None, *, marking: bool = False, expert: str | None = None) -> None:
    if not has_display():
        raise OnembError("There is no display to open the window on. `onemb --help` lists what works without one.")
    try:
        from onemb_desktop.ui.shell.app import run
    except ImportError as error:
        raise OnembError(f"The window cannot start: {error}. `make setup` installs the libraries it needs.") from error
    run(project, marking=marking, expert=expert)


def open_(project: Annotated[Path | None, typer.Argument(readable=False)] = None) -> None:
    """Open the window."""
    _launch(project)


def mark(
    project: ProjectPath,
    as_expert: Annotated[str | None, typer.Option(metavar="NAME", help="Mark as this expert.")] = None,
) -> None:
    """Open the window on Mark, at the first unmarked criterion."""
    from onemb_desktop.operations.marking import check_expert
    from onemb_desktop.operations.project.opening import Opening, OpenProject
    from onemb_desktop.operations.team import returning

    if not returning.is_encrypted_packet(project):  # the window asks for its passphrase
        with OpenProject(project, Opening.AS_STORED) as opened:
            if as_expert is not None:
                check_expert(opened, as_expert)
                if (brief := returning.brief_of(opened)) and name_key(brief.expert) != name_key(as_expert):
                    print(f"This packet is for {brief.expert}, so it is marked under that name.", file=sys.stderr)
    _launch(project, marking=True, expert=as_expert)


def demo(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Where to keep the sample.")] = None,
    no_window: Annotated[bool, typer.Option("--no-window", help="Print its audit and write a signed report.")] = False,
    json: Json = False,
) -> None:
    """Make the sample project and open it."""
    from onemb_desktop.cli.opening import open_project
    from onemb_desktop.operations.project.sample_project import sample_project, sample_report

    path = sample_project(folder)
    if not (no_window or json) and has_display():
        return _launch(path)

    from onemb_desktop.cli import output
    from onemb_desktop.operations import scores as operations_scores
    from onemb_desktop.operations.json_data.agreement import agreement_json
    from onemb_desktop.operations.value.valuation import value_project
    from onemb_desktop.summaries.agreement import finding
    from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
    from onemb_desktop.summaries.scores import leaderboard
    from onemb_desktop.summaries.value import valuation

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
        (leaderboard.lead(scored), leaderboard.models(scored)),
        (valuation.lead(valued), next(iter(valuation.totals(valued)), None)),
    ):
        output.say("")
        output.lead(opening)
        output.tables(table and replace(table, title=""))
    output.say(f"\nProject: {path}\nReport:  {report}")
    output.say("The report is signed with a throw-away identity, which vouches for nobody. To check it:")
    return output.say("  " + command_line("onemb", "verify", str(report), "--trust", str(certificate)))
