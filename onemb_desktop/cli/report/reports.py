"""Commands that sign and check reports."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.report.identity import ask_passphrase
from onemb_desktop.domain.report.options import (
    Paper,
    ReportKind,
    ReportLanguage,
    ReportOptions,
    ReportSection,
    usual_sections,
)
from onemb_desktop.operations.json_data.report.signatures import verification_json
from onemb_desktop.operations.json_data.report.written import written_json
from onemb_desktop.operations.report import identity, writing
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.summaries.report import verification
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
    sections = tuple(one for one in section or usual_sections(kind) if one not in (without or ()))
    scope = (tuple(names or ()) for names in (domain, subset, model))
    options = ReportOptions(kind, sections, title, language, paper, hide_names, rater, *scope)
    output.warn(describe_disclosure(hide_names=hide_names), "dim")
    with open_project(project, writing=False) as opened:
        if preview:
            written = writing.write_preview(opened, out, options)
        else:
            written = writing.write_report(opened, out, ask_passphrase(identity.unlock_needs_passphrase()), options)
    for warning in written.warnings:
        output.warn(warning)
    if json:
        return output.as_json(written_json(written))
    return output.say(f"Wrote {out}, signed by {written.signer.name}." if written.signer else f"Wrote {out}, unsigned.")


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A signed report.", readable=False)],
    trust: Annotated[
        list[Path] | None, typer.Option(metavar="CERT", help="The certificate of a signer to trust.")
    ] = None,
    project: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also say how this project differs from it.")
    ] = None,
    json: Json = False,
) -> None:
    """Check that a report is unchanged, that you trust its signer, and that its figures follow from its marks."""
    result = verify_report(file, trust or (), project)
    if json:
        output.as_json(verification_json(result))
    else:
        output.lead(verification.summarise_verification(result))
        for question, holds, words, _ in verification.answer_questions(result):
            output.say(f"\n{ {True: '✓', False: '✗', None: '–'}[holds] } {question}", "bold")
            output.say(words)
        output.tables(*verification.figure_tables(result))
        if result.unchanged and not result.trusted:
            output.warn("To trust a signer, add --trust with their certificate, or use `onemb trust add`.")
    raise typer.Exit(0 if result.valid and (result.project is None or result.project.matches) else 1)
