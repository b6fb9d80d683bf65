"""The command that lists a judge's verdicts beside the experts' marks."""

import sys
from typing import Annotated

import typer

from onemb_desktop.analysis.agreement.cases import Case, CaseKind, Pick
from onemb_desktop.analysis.agreement.versions import VersionEffect
from onemb_desktop.cli import output
from onemb_desktop.cli.agreement import Reference
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.operations.agreement import cases, samples
from onemb_desktop.operations.agreement.cases import FoundCases
from onemb_desktop.operations.json_data.marking import case_json
from onemb_desktop.operations.judging.versions import check_is_split, compare_with_earlier
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement.cases import (
    blindness_warning,
    held_out_warning,
    mark_line,
    split_offer,
)
from onemb_desktop.summaries.parts.numerals import percent

Reader = Annotated[str, typer.Option("--as-expert", metavar="NAME", help="Who is reading; what they see is recorded.")]


def review(
    project: ProjectPath,
    judge: Annotated[str, typer.Argument(metavar="JUDGE", help="The judge's name.")],
    reader: Reader,
    which: Annotated[
        str,
        typer.Option(
            metavar="KIND",
            help="disagreements, fixed, broken, still-wrong, not-compared, blind-spots, changed,"
            " ties, unscored, not-applicable, experts-split, all, …",
        ),
    ] = "disagreements",
    reference: Reference = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many to list.")] = 20,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="List those on the held-out tasks. Reports disclose that they were read.")
    ] = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """List the marks behind a count, with notes and reasons; the farthest apart and the weightiest first."""
    with open_project(project, writing=True) as opened:
        _offer_split(opened, may_ask=not yes)
        found = _find_cases(opened, judge, which, reference, held_out=held_out)
        picked = found.cases
        wordings = found.wordings
        listed = picked[:limit]
        if listed and held_out:
            output.warn(held_out_warning())
            model_options.confirm(yes, needed=True)
        elif found.withheld:
            output.warn(f"These are on the tuning tasks. --held-out lists the {found.withheld:,} on the others.")
        still_blind = cases.still_to_mark(opened, reader, listed)
        if still_blind:
            output.warn(blindness_warning(len(still_blind)))
            model_options.confirm(yes, needed=True)
        details = {case: cases.open_case(opened, reader, case, later_runs=which == CaseKind.CHANGED) for case in listed}
    if json:
        cases_data = [case_json(case, *wordings[case.criterion], details[case].said) for case in listed]
        output.as_json({"total": len(picked), "withheld": found.withheld, "marks": cases_data})
        return
    output.say(f"Showing {len(listed):,} of {len(picked):,}.")
    for case in listed:
        _print_case(case, wordings[case.criterion], details[case])


def _offer_split(project: OpenProject, *, may_ask: bool) -> None:
    if not samples.should_offer_split(project):
        return
    output.warn(split_offer())
    if not (may_ask and sys.stdin.isatty()):
        output.warn("`onemb split` does that.")
    elif typer.confirm("Split the tasks now?", err=True):
        samples.split_tasks(project)
    else:
        samples.decline_split(project)


def _find_cases(project: OpenProject, judge: str, which: str, reference: str | None, *, held_out: bool) -> FoundCases:
    if held_out:
        check_is_split(project)
    if which in list(CaseKind):
        return cases.find_cases(project, Pick(judge, CaseKind(which), reference, held_out=held_out))
    if which not in list(VersionEffect):
        raise InputError(f"--which is one of: {', '.join(dict.fromkeys([*CaseKind, *VersionEffect]))}.")
    if reference is not None:
        raise InputError(f"--which {which} goes by all the experts, and so takes no --reference.")
    side = SplitSide.HELD_OUT if held_out else SplitSide.TUNING
    return compare_with_earlier(project, judge, side).found(VersionEffect(which))


def _print_case(case: Case, wording: CriterionWording, details: cases.CaseDetails) -> None:
    place = f"{case.task} / {case.model} / {wording.key}"
    output.say(f"\n{place} ({percent(case.effect)} of the score): {wording.text}", "bold")
    for mark in details.said:
        output.say("  " + mark_line(mark, details.sheet, case.scale, penalty=case.penalty))
