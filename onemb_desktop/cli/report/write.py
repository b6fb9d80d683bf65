"""The command that writes and signs a report."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.report.identity import ask_unlock_passphrase
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.report.options import (
    Paper,
    ReportKind,
    ReportLanguage,
    ReportOptions,
    ReportSection,
    usual_sections,
)
from onemb_desktop.operations.json_data.report.written import written_json
from onemb_desktop.operations.report.cover import find_subject, read_cover, read_logo, remember_cover
from onemb_desktop.operations.report.writing import write_preview, write_report
from onemb_desktop.summaries.report.disclosure import describe_disclosure

_REMEMBERED = 'The project remembers it, until you give "".'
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
    judge: Annotated[
        str | None, typer.Option(metavar="NAME", help="The judge that an audit is about. By default, the best.")
    ] = None,
    example: Annotated[
        list[str] | None,
        typer.Option(metavar="TASK/MODEL/CRITERION", help="A disagreement to work through; repeat for up to three."),
    ] = None,
    rater: RaterName = None,
    title: Annotated[str, typer.Option(help="By default, the project's name.", show_default=False)] = "",
    client: Annotated[str | None, typer.Option(metavar="NAME", help=f"Who it is for. {_REMEMBERED}")] = None,
    logo: Annotated[str | None, typer.Option(metavar="FILE", help=f"A PNG or JPEG for page one. {_REMEMBERED}")] = None,
    recommendation: Annotated[
        str | None, typer.Option(metavar="TEXT", help=f"Your own advice, for this kind and judge. {_REMEMBERED}")
    ] = None,
    no_titles: Annotated[bool, typer.Option("--no-titles", help="List tasks by id, and not by title.")] = False,
    timestamp: Annotated[
        str, typer.Option(metavar="URL", help="Have this RFC 3161 authority stamp the signature.", show_default=False)
    ] = "",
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
        judge=judge,
        examples=tuple(example or ()),
        titles=not no_titles,
    )
    _check_flags(options, timestamp, preview=preview)
    if (client, logo, recommendation) != (None, None, None):
        _change_cover(project, options, client, logo, recommendation)
    output.warn(describe_disclosure(options), "dim")
    with open_project(project, writing=False) as opened:
        if preview:
            written = write_preview(opened, out, options)
        else:
            written = write_report(opened, out, ask_unlock_passphrase(), options, timestamp)
    for warning in written.warnings:
        output.warn(warning)
    if written.recommendation and recommendation is None:
        output.warn(f"Page one has your earlier recommendation: {quoted(written.recommendation, 200)}", "dim")
    for shown in written.examples:
        output.warn(f"Worked disagreement: {shown.name}", "dim")
    if json:
        output.as_json(written_json(written))
    elif written.signer:
        output.say(f"Wrote {out}, signed by {written.signer.name}.")
    else:
        output.say(f"Wrote {out}, unsigned.")


def _check_flags(options: ReportOptions, timestamp: str, *, preview: bool) -> None:
    if options.judge and options.kind and ReportKind.AUDIT not in options.topics:
        raise InputError("--judge chooses the judge of an audit. To score by a judge's verdicts, give --rater.")
    if options.examples and not options.has_section(ReportSection.EXAMPLES):
        raise InputError("--example needs the section examples, which this report leaves out.")
    if timestamp and preview:
        raise InputError("A preview is not signed, so it takes no timestamp.")


def _change_cover(
    project: Path, options: ReportOptions, client: str | None, logo: str | None, recommendation: str | None
) -> None:
    """Have the project remember whichever of these is not None."""
    with open_project(project, writing=True) as opened:
        subject = find_subject(opened, options)
        cover = read_cover(opened, subject)
        if client is not None:
            cover = replace(cover, client=client)
        if recommendation is not None:
            cover = replace(cover, recommendation=recommendation)
        if logo is not None:
            cover = replace(cover, logo=read_logo(Path(logo)) if logo else b"")
        remember_cover(opened, subject, cover)
