"""Commands that audit judges: the figures, the random sample and the split."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.agreement import audit, samples
from onemb_desktop.operations.json_data.agreement import agreement_json, sample_drawn_json
from onemb_desktop.operations.json_data.fitness import sample_progress_json
from onemb_desktop.summaries.agreement import (
    among_experts,
    batches,
    blind_spots,
    corrected_scores,
    drift,
    finding,
    judge_comparison,
    judge_detail,
)
from onemb_desktop.summaries.agreement.samples import plan_cautions, plan_headline
from onemb_desktop.summaries.agreement.uses import uses_table
from onemb_desktop.summaries.parts.tables import Headline
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice

Reference = Annotated[str | None, typer.Option(metavar="NAME", help="Measure against this one expert.")]
_FIELDS = "domain, subset, criterion, criterion_type, sign, weight, model, length or tag"


def agreement(
    project: ProjectPath,
    reference: Reference = None,
    by: Annotated[list[str] | None, typer.Option(metavar="FIELD", help=f"Slice by {_FIELDS}.")] = None,
    epsilon: Annotated[
        float | None, typer.Option(metavar="E", help="The alternative annotator test's ε, in place of the setting.")
    ] = None,
    json: Json = False,
) -> None:
    """Each judge against the experts: what it can be used for, its figures, and corrected scores."""
    with open_project(project, writing=False) as opened:
        figures = audit.agreement(opened, reference, by or (), epsilon).figures
    output.warn(stand_in_notice(figures.stand_ins))
    if json:
        output.as_json(agreement_json(figures))
        return
    _print_overview(figures)
    audited = [judge for judge in figures.judges if judge.n]
    for judge in audited:
        _print_finding(figures, judge)
    _print_comparisons(figures)
    for judge in audited:
        _print_figures(figures, judge)


def _print_overview(figures: Agreement) -> None:
    if not any(judge.n for judge in figures.judges):
        output.headline(finding.headline(figures))
    if progress := batches.headline(figures):
        output.headline(progress)
    if len(figures.judges) > 1:
        output.tables(finding.judges_table(figures))


def _print_finding(figures: Agreement, judge: JudgeAudit) -> None:
    output.say("")
    output.headline(finding.headline(figures, judge))
    output.tables(uses_table(figures, judge), blind_spots.table(judge), drift.versions_table(judge.drift))
    if (recheck := judge.drift.recheck) and recheck.has_enough_tasks:
        output.say("")
        output.headline(drift.recheck_headline(recheck))
        output.tables(drift.recheck_table(judge.judge, recheck))


def _print_comparisons(figures: Agreement) -> None:
    if len(figures.judges) > 1:
        output.tables(
            judge_comparison.figures_table(figures),
            judge_comparison.differences_table(figures),
            judge_comparison.costs_table(figures),
            judge_comparison.panels_table(figures),
        )
        output.say(judge_comparison.tuning_note(figures), "dim")
    if figures.held_out_looks:
        output.say(judge_comparison.describe_held_out_looks(figures.held_out_looks), "dim")
    if figures.experts.n:
        output.tables(*among_experts.expert_tables(figures))


def _print_figures(figures: Agreement, judge: JudgeAudit) -> None:
    output.say(f"\n── {judge.judge} ──", "bold")
    output.tables(
        *judge_detail.tables(figures, judge),
        *(judge_detail.slices_table(judge, field) for field in judge.slices),
        judge_detail.most_missed_table(judge),
    )
    output.say("")
    output.headline(corrected_scores.headline(figures, judge))
    output.tables(*corrected_scores.tables(judge))


def sample(
    project: ProjectPath,
    size: Annotated[
        int | None,
        typer.Argument(
            metavar="[N]", min=1, help="How many responses to draw, or to add to the sample.", show_default=False
        ),
    ] = None,
    stop: Annotated[bool, typer.Option("--stop", help="End the marking, once a batch has settled a judge.")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the batches after a stop.")] = False,
    new: Annotated[bool, typer.Option("--new", help="Begin another sample instead of extending this one.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what it would cost and buy, and draw nothing.")
    ] = False,
    json: Json = False,
) -> None:
    """Draw responses at random for experts to mark, in five batches.

    Without N, say how far the batches have come or, with no sample, suggest a size.
    """
    if sum([size is not None, stop, resume]) > 1:
        raise InputError("Give only one of N, --stop and --resume.")
    if stop or resume:
        _stop_or_resume(project, stop=stop, dry_run=dry_run, json=json)
    elif size is not None:
        _draw(project, size, new=new, dry_run=dry_run, json=json)
    else:
        _advise(project, new=new, json=json)


def _advise(project: Path, *, new: bool, json: bool) -> None:
    with open_project(project, writing=False) as opened:
        figures = None if new else samples.audit_of_batches(opened)
        suggested = samples.plan_sample(opened, anew=new).suggested
    if figures:
        _print_progress(figures, json=json)
    else:
        _draw(project, suggested, new=new, dry_run=True, json=json)


def _stop_or_resume(project: Path, *, stop: bool, dry_run: bool, json: bool) -> None:
    with open_project(project, writing=not dry_run) as opened:
        if stop:
            output.warn(batches.before_stopping(samples.check_can_stop(samples.audit_of_batches(opened))))
        if not dry_run:
            change = samples.stop_sample if stop else samples.resume_sample
            change(opened)
        figures = samples.audit_of_batches(opened)
    if figures:
        _print_progress(figures, json=json)


def _print_progress(figures: Agreement, *, json: bool) -> None:
    if json:
        output.as_json(sample_progress_json(figures))
    else:
        output.headline(batches.headline(figures) or Headline("All five batches are marked."))


def _draw(project: Path, size: int, *, new: bool, dry_run: bool, json: bool) -> None:
    with open_project(project, writing=not dry_run) as opened:
        plan = samples.plan_sample(opened, anew=new)
        samples.check_size(size, plan.available)
        if dry_run:
            total = plan.drawn
            drawn = []
        else:
            total = samples.draw_sample(opened, size, anew=new)
            drawn = samples.drawn_responses(opened)
    if json:
        output.warn("\n".join(plan_cautions(plan)))
        output.as_json(sample_drawn_json(plan, added=size, total=total, responses=drawn))
        return
    output.headline(plan_headline(plan, size))
    if dry_run:
        output.say("Dry run: nothing was drawn.")
    else:
        output.say(f"Responses in the sample: {total:,}. They come first on Mark.")


def split(
    project: ProjectPath,
    share: Annotated[
        float, typer.Option(metavar="S", help="The share of tasks for tuning; a third by default.", show_default=False)
    ] = samples.USUAL_TUNING_SHARE,
    json: Json = False,
) -> None:
    """Split the tasks, once, into some for tuning judges and the rest for measuring them."""
    with open_project(project, writing=True) as opened:
        counts = samples.split_tasks(opened, share)
    if json:
        output.as_json({"tuning": counts.tuning, "measuring": counts.measuring})
    else:
        output.say(f"{counts.tuning:,} tasks for tuning, {counts.measuring:,} for measuring.")
