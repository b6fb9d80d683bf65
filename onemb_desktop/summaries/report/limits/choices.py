"""What the lead's own choices limit."""

from collections.abc import Collection, Iterator, Sequence

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.report.report_inputs import ReportInputs, SettingChange, Withdrawal
from onemb_desktop.summaries.report.limits.limit import ReportLimit, describe_unusual_setting

_NAMES_SHOWN = 8
_REASONS_SHOWN = 3
_CHANGES_SHOWN = 4


def choice_limits(inputs: ReportInputs, settings_used: Collection[str]) -> Iterator[ReportLimit]:
    """Yield the limits from narrowing, excluding, withdrawing, and changing a setting that the report uses."""
    if inputs.options.is_narrowed:
        yield ReportLimit("scope", _describe_scope(inputs))
    reasons = [task.excluded_because for task in inputs.evidence.tasks if task.excluded_because is not None]
    if reasons:
        text = tr(
            "Tasks excluded from scores and value: {n:,}, because {reasons}.",
            n=len(reasons),
            reasons=_quote_reasons(reasons),
        )
        yield ReportLimit("excluded", text)
    if inputs.withdrawals:
        yield ReportLimit("withdrawn", _describe_withdrawals(inputs.withdrawals))
    titles = {
        "kappa_bar": tr("Bar for κ"),
        "pass_mark": tr("Pass mark"),
        "epsilon": tr("Allowance in the test of replacing an expert"),
        "score_allowance": tr("Points allowed in scores"),
    }
    values = inputs.evidence.settings.by_name()
    usual = Settings().by_name()
    for setting, title in titles.items():
        changes = [change for change in inputs.changes if change.name == setting]
        if changes and setting in settings_used:
            yield ReportLimit(f"changed-{setting}", _describe_setting_changes(title, changes))
        elif values[setting] != usual[setting] and setting in settings_used:
            yield ReportLimit(f"unusual-{setting}", describe_unusual_setting(title, values[setting], usual[setting]))


def _describe_scope(inputs: ReportInputs) -> str:
    options = inputs.options
    return tr(
        "A narrowed scope ({names}): {tasks:,} of the project's {all_tasks:,} tasks, and {responses:,} of its"
        " {all_responses:,} responses.",
        names=first_few([*options.domains, *options.subsets, *options.models], _NAMES_SHOWN),
        tasks=len(inputs.evidence.tasks),
        all_tasks=inputs.project_tasks,
        responses=len(inputs.evidence.responses.keys),
        all_responses=inputs.project_responses,
    )


def _quote_reasons(reasons: Sequence[str]) -> str:
    """Quote the first few different reasons."""
    return first_few([quoted(reason) for reason in dict.fromkeys(reasons)], _REASONS_SHOWN)


def _describe_withdrawals(withdrawals: Sequence[Withdrawal]) -> str:
    reasons = _quote_reasons([withdrawal.reason for withdrawal in withdrawals])
    marks = sum(withdrawal.marks for withdrawal in withdrawals)
    judges = list(dict.fromkeys(judge for withdrawal in withdrawals for judge in withdrawal.judges))
    sentences = [tr("Imports and returns withdrawn: {n:,}, because {reasons}.", n=len(withdrawals), reasons=reasons)]
    if marks:
        sentences.append(trn("They held {n} mark.", "They held {n} marks.", marks))
    if judges:
        sentences.append(tr("Among them were verdicts of: {names}.", names=first_few(judges)))
    if any(withdrawal.had_estimates for withdrawal in withdrawals):
        sentences.append(tr("Estimates of hours went with them."))
    return " ".join(sentences)


def _describe_setting_changes(title: str, changes: Sequence[SettingChange]) -> str:
    """Give a setting's first value, and its last few, and count any between."""
    latest_values = [change.new for change in changes[-_CHANGES_SHOWN:]]
    if skipped := len(changes) - len(latest_values):
        latest_values.insert(0, trn("{n} other value", "{n} other values", skipped))
    values = tr(", then ").join([changes[0].old, *latest_values])
    return tr("{setting}: changed after marking had begun ({values}).", setting=title, values=values)
