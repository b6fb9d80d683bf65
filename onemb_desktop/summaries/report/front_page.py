"""What a report's first page says: each finding, the few figures behind it, and what limits them."""

from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.analysis.report.figures import Findings
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportSection
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts.numerals import in_words, money, percent
from onemb_desktop.summaries.parts.tables import Lead
from onemb_desktop.summaries.parts.whose_marks import model_name, whose
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.value import earnings, valuation
from onemb_desktop.summaries.value.task_values import scenario

_SHOWN = 3


class Headline(NamedTuple):
    key: str
    subject: str
    """Whose figure it is."""
    label: str
    text: str


def kind_names() -> dict[ReportKind, str]:
    return {
        ReportKind.AUDIT: tr("Judge audit"),
        ReportKind.EVALUATION: tr("Model evaluation"),
        ReportKind.VALUATION: tr("Task valuation"),
    }


def section_names() -> dict[ReportSection, str]:
    return {
        ReportSection.AGREEMENT: tr("The judges side by side"),
        ReportSection.EACH_JUDGE: tr("Each judge in detail"),
        ReportSection.CORRECTED: tr("Corrected scores"),
        ReportSection.EXPERTS: tr("The experts"),
        ReportSection.SCORES: tr("Scores"),
        ReportSection.ANALYSES: tr("Scores in detail"),
        ReportSection.VALUE: tr("Value"),
        ReportSection.EARNINGS: tr("What each model earns"),
        ReportSection.CONFIGURATIONS: tr("The judges' configurations"),
        ReportSection.ARITHMETIC: tr("Value arithmetic and sources"),
        ReportSection.METHOD: tr("Method"),
    }


def shown_earnings(grounds: ReportInputs, found: Findings) -> Valuation | None:
    """The valuation, if the report says what models earn of it."""
    wanted = ReportSection.EARNINGS in (grounds.options.sections or ())
    return found.value if wanted and found.value and earnings.currencies(found.value) else None


def leads(grounds: ReportInputs, found: Findings) -> dict[ReportKind, Lead]:
    """The report's own kind first. Another subject is left out where there is nothing to say of it."""
    said = {}
    if audit := found.agreement:
        told = finding.lead(audit)
        size = finding.size(audit.judges[0]) if audit.judges and audit.judges[0].n else ""
        basis = f"{size} {whose(audit.basis)}".strip()
        said[ReportKind.AUDIT] = Lead(told.finding, told.figures, basis), any(judge.n for judge in audit.judges)
    if found.study:
        result = found.study.scores
        told = leaderboard.lead(result)
        said[ReportKind.EVALUATION] = (
            Lead(told.finding, told.figures, f"{whose(result.basis)} {leaderboard.passing(result.pass_mark)}".strip()),
            any(one.possible_score for one in result.models),
        )
    if worth := found.value:
        told = valuation.lead(worth)
        labour = tr("This is the cost of the experts' labour, not savings or revenue.") * bool(worth.totals)
        parts = [labour, valuation.whose_hours(worth)]
        if shown_earnings(grounds, found) and grounds.options.kind is ReportKind.VALUATION:
            parts += whose(worth.basis), leaderboard.passing(float(worth.settings.pass_mark))
        said[ReportKind.VALUATION] = Lead(told.finding, told.figures, " ".join(filter(None, parts))), bool(worth.totals)
    return {kind: said[kind][0] for n, kind in enumerate(grounds.options.topics) if said[kind][1] or not n}


def _of_judges(found: Findings, most: int) -> Iterator[Headline]:
    audited = [judge for judge in (found.agreement.judges if found.agreement else ()) if judge.n]
    for n, judge in enumerate(audited[:most]):
        key, name = f"agreement/judges/{judge.judge}", judge.judge
        yield Headline(f"{key}/kappa", name, tr("κ of {name} with the experts", name=name), in_words(judge.kappa))
        if not n and most > 1:
            yield Headline(f"{key}/macro_f1", name, tr("Macro-F1 of {name}", name=name), in_words(judge.macro_f1))
    if found.agreement and most > 1 and (alpha := found.agreement.experts.alpha).value is not None:
        yield Headline("agreement/experts/alpha", "", tr("α among the experts"), in_words(alpha))


def _of_models(found: Findings, most: int) -> Iterator[Headline]:
    if found.study is None:
        return
    result = found.study.scores
    scored = [one for one in result.models if one.score.value is not None and not one.in_progress]
    for n, model in enumerate(scored[:most]):
        name = model_name(model.model, model.condition)
        key = "study/scores/models/" + " / ".join(filter(None, (model.model, model.condition)))
        yield Headline(f"{key}/score", name, tr("Score of {name}", name=name), in_words(model.score, percent))
        if most > 1 and not result.same_tasks and result.can_rank and model.common_score is not None:
            label = tr("Score of {name} on the tasks that all share", name=name)
            yield Headline(f"{key}/common_score", name, label, percent(model.common_score))
        if most > 1 and model.incomplete:
            label = tr("Possible score of {name}, with its incomplete responses", name=name)
            yield Headline(f"{key}/possible_score", name, label, leaderboard.possible_score(model))
        if not n and most > 1:
            yield Headline(
                f"{key}/pass_rate", name, tr("Pass rate of {name}", name=name), in_words(model.pass_rate, percent)
            )


def _of_value(found: Findings, most: int) -> Iterator[Headline]:
    if (worth := found.value) is None:
        return
    for total in worth.by_currency:
        if (code := total.currency) and total.value is not None:
            yield Headline(
                f"value/totals/{code}",
                code,
                tr("Value of the tasks in {currency}", currency=code),
                money(total.value, code),
            )
            if total.by_hours and most > 1:
                label = tr("Scenarios in {currency}: the lowest and the highest hours", currency=code)
                yield Headline(f"value/by_currency/{code}", code, label, scenario(total.by_hours, code))


def _of_earnings(worth: Valuation) -> Iterator[Headline]:
    models = [one for one in worth.models if one.condition.casefold() != HUMAN]
    for code in earnings.currencies(worth):
        if assessed := [one for one in models if one.earned.get(code)]:
            best = max(assessed, key=lambda model: model.earned[code])
            name = model_name(best.model, best.condition)
            label = tr("Earned by {name} in {currency}", name=name, currency=code)
            earned, whole = money(best.earned[code], code), money(best.assessed[code], code)
            text = tr("{earned} of {assessed} assessed", earned=earned, assessed=whole)
            yield Headline(f"value/models/{name}/earned/{code}", name, label, text)


def headline(grounds: ReportInputs, found: Findings) -> list[Headline]:
    """A few figures on the report's own subject, and one on each other."""
    of = {ReportKind.AUDIT: _of_judges, ReportKind.EVALUATION: _of_models, ReportKind.VALUATION: _of_value}
    topics, lines = grounds.options.topics, list[Headline]()
    for n, kind in enumerate(topics):
        lines += of[kind](found, 1 if n else _SHOWN)
        if not n and kind is ReportKind.VALUATION and (earned := shown_earnings(grounds, found)):
            lines += _of_earnings(earned)
    return lines


def disclosure(*, hide_names: bool) -> str:
    """To be read before signing."""
    names = (
        tr(
            "The experts appear under pseudonyms, but a lone surname in one of your reasons stays, and the"
            " signature bears your own name."
        )
        if hide_names
        else tr("The experts and withdrawn files appear under their names.")
    )
    return " ".join(
        (
            tr(
                "The report carries its evidence, which any reader can extract: every mark and verdict within its"
                " scope, the"
                " weights, hours, rates, costs, sample and settings, the names of tasks, domains, tags, models and"
                " judges, and"
                " your reasons for exclusions and withdrawals."
            ),
            names,
            tr(
                "Of prompts, responses and criteria it holds only hashes, and no note or quote. The pages do print some"
                " criteria and task titles, and each judge's prompt."
            ),
        )
    )
