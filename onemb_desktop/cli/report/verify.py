"""The command that checks a report."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.domain.report.signatures import Verification
from onemb_desktop.operations.json_data.report.signatures import verification_json
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.summaries.report.verification import answer_questions, figure_tables, summarise_verification

_SIGNS = {True: "✓", False: "✗", None: "–"}


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A signed report.", readable=False)],
    trust: Annotated[
        list[Path] | None,
        typer.Option(metavar="CERT", help="The certificate of a signer, or a timestamp authority's root, to trust."),
    ] = None,
    project: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also say how this project differs from it.")
    ] = None,
    json: Json = False,
) -> None:
    """Check that a report is unchanged, that you trust its signer, and that every page follows from its marks."""
    verification = verify_report(file, trust or (), project)
    if json:
        output.as_json(verification_json(verification))
    else:
        _print_verification(verification)
    raise typer.Exit(0 if verification.passes else 1)


def _print_verification(verification: Verification) -> None:
    output.headline(summarise_verification(verification))
    for answer in answer_questions(verification):
        output.say(f"\n{_SIGNS[answer.holds]} {answer.question}", "bold")
        output.say(answer.words)
    output.tables(*figure_tables(verification))
    if verification.unchanged and not verification.trusted:
        output.warn("To trust a signer, add --trust with their certificate, or use `onemb trust add`.")
