"""What the lead's own choices limit."""

from collections.abc import Collection

from onemb_desktop.domain.errors import quoted, some
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.report_inputs import ReportInputs, Withdrawal
from onemb_desktop.summaries.report.limits.counts import Limits


def of_choices(grounds: ReportInputs, settings: Collection[str]) -> Limits:
    """A change matters only to the `settings` that the report uses."""
    options, evidence = grounds.options, grounds.evidence
    yield (
        "scope",
        options.narrowed,
        tr(
            "A narrowed scope ({names}): {tasks:,} of the project's {all_tasks:,} tasks, and {responses:,} of its"
            " {all_responses:,} responses.",
            names=some([*options.domains, *options.subsets, *options.models], 8),
            tasks=len(evidence.tasks),
            all_tasks=grounds.project_tasks,
            responses=len(evidence.responses.keys),
            all_responses=grounds.project_responses,
        ),
    )
    excluded = [task.excluded_because for task in evidence.tasks if task.excluded_because is not None]
    yield (
        "excluded",
        excluded,
        tr(
            "Tasks excluded from scores and value: {n:,}, because {reasons}.",
            n=len(excluded),
            reasons=some([quoted(reason) for reason in dict.fromkeys(excluded)], 3),
        ),
    )
    yield "withdrawn", grounds.withdrawals, _withdrawn(grounds.withdrawals)
    for name, title in (("kappa_bar", tr("Bar for κ")), ("pass_mark", tr("Pass mark")), ("epsilon", tr("Allowance ε"))):
        if steps := [one for one in grounds.changes if one.name == name and name in settings]:
            values = [steps[0].old, *(one.new for one in steps[-4:])]
            yield (
                f"changed-{name}",
                True,
                tr(
                    "{setting}: changed after marking had begun ({values}).",
                    setting=title,
                    values=tr(", then ").join(values),
                ),
            )


def _withdrawn(gone: tuple[Withdrawal, ...]) -> str:
    reasons = some([quoted(reason) for reason in dict.fromkeys(one.reason for one in gone)], 3)
    marks, judges = sum(one.marks for one in gone), list(dict.fromkeys(name for one in gone for name in one.judges))
    parts = (
        tr("Imports and returns withdrawn: {n:,}, because {reasons}.", n=len(gone), reasons=reasons),
        trn("They held {n} mark.", "They held {n} marks.", marks) * bool(marks),
        tr("Among them were verdicts of: {names}.", names=some(judges)) * bool(judges),
        tr("Estimates of hours went with them.") * any(one.had_estimates for one in gone),
    )
    return " ".join(filter(None, parts))
