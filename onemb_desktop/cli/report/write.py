"""The command that writes and signs a report."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.report.identity import ask_unlock_passphrase
from onemb_desktop.domain.report.options import (
    Paper,
    ReportKind,
    ReportLanguage,
    ReportOptions,
    ReportSection,
    usual_sections,
)
from onemb_desktop.operations.json_data.report.written import written_json
from onemb_desktop.operations.report.writing import write_preview, write_report
from onemb_desktop.summaries.report.disclosure import describe_disclosure

Names = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this one; repeat for more.")]


def report(
    project: ProjectPath,
    out: Annotated[Path, typer.Argument(metavar="OUT.pdf", help="Where to write it.")],
    kind: Annotated[
        ReportKind | None, typer.Option(help="With none, the report has every section that there is data for.")
    ] = None,
    section: Annotated[list[ReportSection] | None, typer.Option(help="Only this section; repeat for more.")] = None,
    without: Annotated[
        list[ReportSection] | None, typer.Option(metavar="SECTION", help="Leave this section out.")
    ] = None,
    rater: RaterName = None,
    title: Annotated[str, typer.Option(help="By default, the project's name.", show_default=False)] = "",
    language: ReportLanguage = ReportLanguage.ENGLISH,
    paper: Paper = Paper.A4,
    hide_names: Annotated[
        bool, typer.Option("--hide-names", help="Pseudonyms, in the pages and the evidence.")
    ] = False,
    domain: Names = None,
    subset: Names = None,
    model: Names = None,
    preview: Annotated[bool, typer.Option("--preview", help="Write the pages unsigned, with no evidence.")] = False,
    json: Json = False,
) -> None:
    """Write the signed PDF report, with its evidence attached."""
    wanted = section or usual_sections(kind)
    unwanted = without or ()
    options = ReportOptions(
        kind=kind,
        sections=tuple(name for name in wanted if name not in unwanted),
        title=title,
        language=language,
        paper=paper,
        hide_names=hide_names,
        rater=rater,
        domains=tuple(domain or ()),
        subsets=tuple(subset or ()),
        models=tuple(model or ()),
    )
    output.warn(describe_disclosure(hide_names=hide_names), "dim")
    with open_project(project, writing=False) as opened:
        if preview:
            written = write_preview(opened, out, options)
        else:
            written = write_report(opened, out, ask_unlock_passphrase(), options)
    for warning in written.warnings:
        output.warn(warning)
    if json:
        output.as_json(written_json(written))
    elif written.signer:
        output.say(f"Wrote {out}, signed by {written.signer.name}.")
    else:
        output.say(f"Wrote {out}, unsigned.")
