"""Commands that audit judges, and that improve the audit or the judge."""

from typing import Annotated

import typer

from onemb_desktop.analysis.agreement.cases import Pick, Which
from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.agreement import cases, samples
from onemb_desktop.operations.agreement.audit import agreement as audit_judges
from onemb_desktop.operations.agreement.samples import split_tasks
from onemb_desktop.operations.json_data.agreement import agreement_json
from onemb_desktop.operations.json_data.marking import case_json
from onemb_desktop.operations.judging import improving
from onemb_desktop.summaries.agreement import among_experts, corrected_scores, finding, judge_detail
from onemb_desktop.summaries.agreement import cases as told
from onemb_desktop.summaries.agreement.judge_comparison import costs, differences, panels, tuning
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice

Reference = Annotated[str | None, typer.Option(metavar="NAME", help="Measure against this one expert.")]
Reader = Annotated[str, typer.Option("--as-expert", metavar="NAME", help="Who is reading; what they see is recorded.")]
_FIELDS = "domain, subset, criterion_type, sign, weight, model, length or tag"


def agreement(
    project: ProjectPath,
    reference: Reference = None,
    by: Annotated[list[str] | None, typer.Option(metavar="FIELD", help=f"Slice by {_FIELDS}.")] = None,
    epsilon: Annotated[
        float | None, typer.Option(metavar="E", help="The alternative annotator test's ε, in place of the setting.")
    ] = None,
    json: Json = False,
) -> None:
    """Each judge against the experts: the finding, its figures, and corrected scores."""
    with open_project(project, writing=False) as opened:
        found = audit_judges(opened, reference, by or (), epsilon).figures
    output.warn(stand_in_notice(found.stand_ins))
    if json:
        return output.as_json(agreement_json(found))
    output.lead(finding.lead(found))
    output.tables(finding.judges(found), *among_experts.experts(found))
    if len(found.judges) > 1:
        output.tables(differences(found), costs(found), panels(found))
        output.say(tuning(found), "dim")
    for judge in (judge for judge in found.judges if judge.n):
        output.say(f"\n── {judge.judge} ──", "bold")
        output.lead(finding.lead(found, judge))
        output.tables(
            judge_detail.confusion(judge),
            judge_detail.details(found, judge),
            judge_detail.decisions(judge),
            judge_detail.biases(judge),
        )
        output.tables(*(judge_detail.slices(judge, field) for field in judge.slices), judge_detail.most_missed(judge))
        output.say("")
        output.lead(corrected_scores.lead(found, judge))
        output.tables(*corrected_scores.tables(judge))
    return None


def review(
    project: ProjectPath,
    judge: Annotated[str, typer.Argument(metavar="JUDGE", help="The judge's name.")],
    reader: Reader,
    which: Annotated[
        str, typer.Option(metavar="KIND", help="disagreements, ties, unscored, experts-split, all, both-yes, …")
    ] = "disagreements",
    reference: Reference = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many to list.")] = 20,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """List the marks behind a count, with notes and reasons; the greatest effect on a score first."""
    if which not in list(Which):
        raise InputError(f"--which is one of: {', '.join(Which)}.")
    with open_project(project, writing=True) as opened:
        every, texts = cases.find_cases(opened, Pick(judge, Which(which), reference))
        if at_stake := cases.blindness_at_stake(opened, reader, every[:limit]):
            output.warn(told.blindness_warning(at_stake))
            model_options.confirm(yes, needed=True)
        read = [(case, cases.open_case(opened, reader, case).said) for case in every[:limit]]
    if json:
        listed = [case_json(case, *texts[case.criterion], said) for case, said in read]
        return output.as_json({"total": len(every), "marks": listed})
    output.say(f"Showing {len(read):,} of {len(every):,}.")
    for case, said in read:
        key, text = texts[case.criterion]
        output.say(f"\n{case.task} / {case.model} / {key} ({percent(case.effect)} of the score): {text}", "bold")
        for one in said:
            quote = f"“{one.mark.quote.text}”" if one.mark.quote else ""
            output.say("  " + " · ".join(filter(None, (told.opinion(one, penalty=case.penalty), one.mark.note, quote))))
    return None


def sample(
    project: ProjectPath,
    size: Annotated[
        int, typer.Argument(metavar="N", min=1, help="How many responses to draw, or to add to the sample.")
    ],
    new: Annotated[bool, typer.Option("--new", help="Begin another sample instead of extending this one.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what it would cost and buy, and draw nothing.")
    ] = False,
    json: Json = False,
) -> None:
    """Draw responses at random for experts to mark."""
    with open_project(project, writing=not dry_run) as opened:
        plan = samples.plan_sample(opened, anew=new)
        samples.check_size(size, plan.available)
        total = plan.drawn if dry_run else samples.draw_sample(opened, size, anew=new)
        drawn = [] if dry_run else samples.drawn_responses(opened)
    if json:
        output.warn("\n".join(corrected_scores.plan(plan, size).cautions))
        expected = {
            "marks": round(size * plan.marks_each),
            "hours": size * plan.hours_each,
            "half_width": plan.half_width(size),
        }
        return output.as_json({**expected, "size": total, "responses": drawn})
    output.lead(corrected_scores.plan(plan, size))
    return output.say(
        "Dry run: nothing was drawn." if dry_run else f"Responses in the sample: {total:,}. They come first on Mark."
    )


def split(
    project: ProjectPath,
    share: Annotated[
        float, typer.Option(metavar="S", help="The share of tasks for tuning; a third by default.", show_default=False)
    ] = 1 / 3,
    json: Json = False,
) -> None:
    """Split the tasks, once, into some for tuning judges and the rest for measuring them."""
    with open_project(project, writing=True) as opened:
        tuning, measuring = split_tasks(opened, share)
    return (
        output.as_json({"tuning": tuning, "measuring": measuring})
        if json
        else output.say(f"{tuning:,} tasks for tuning, {measuring:,} for measuring.")
    )


def improve(
    project: ProjectPath,
    judge: Annotated[str, typer.Argument(metavar="JUDGE", help="The judge to learn from.")],
    name: Annotated[str, typer.Argument(metavar="NEW", help="The new judge's name.")],
    guidance: Annotated[str, typer.Option(metavar="TEXT", help="What it should know or do differently.")] = "",
    examples: Annotated[
        int, typer.Option(metavar="N", min=0, help="Show it its N weightiest errors on the tuning tasks.")
    ] = 0,
    json: Json = False,
) -> None:
    """Make a new judge from an old one. It is measured only on the tasks that are not for tuning."""
    with open_project(project, writing=True) as opened:
        chosen = improving.candidates(opened, judge)[:examples]
        added = improving.improve(opened, judge, name, guidance, chosen)
    if json:
        return output.as_json({"name": added.name, "examples": len(chosen)})
    return output.say(
        f"Added {added.name}, with {len(chosen)} examples. Run it, then compare the two with `onemb agreement`."
    )
