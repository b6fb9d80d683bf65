"""The few figures behind a report's findings, which any later release can look for in its pages."""

from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.projection import Projection
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import in_words, money, percent
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.report.findings import valuation_if_earnings_shown
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value.projection import describe_projected_total
from onemb_desktop.summaries.value.task_values import scenario

_SHOWN_IN_DETAIL = 3
"""How many judges or models are shown on the report's own topic."""


class KeyFigure(NamedTuple):
    key: str
    """Names the figure in the attachment, so that a reader's check can find it again."""
    subject: str
    """Whose figure it is."""
    label: str
    text: str


def list_key_figures(options: ReportOptions, figures: ReportFigures) -> list[KeyFigure]:
    """List a few figures on the report's own topic, and one on each other."""
    key_figures: list[KeyFigure] = []
    for topic in options.topics:
        in_detail = topic is options.topics[0]
        if topic is ReportKind.AUDIT and figures.agreement:
            key_figures += _judge_figures(figures.agreement, figures.subject, in_detail=in_detail)
        elif topic is ReportKind.EVALUATION and figures.study:
            key_figures += _model_figures(figures.study.scores, in_detail=in_detail)
        elif topic is ReportKind.VALUATION and figures.valuation:
            key_figures += _value_figures(figures.valuation, in_detail=in_detail)
            if figures.valuation.projection:
                key_figures += _projected_figures(figures.valuation.projection)
            if in_detail and valuation_if_earnings_shown(options, figures):
                key_figures += _earnings_figures(figures.valuation)
    return key_figures


def _judge_figures(agreement: Agreement, subject: JudgeAudit | None, *, in_detail: bool) -> Iterator[KeyFigure]:
    audited = [judge for judge in agreement.judges if judge.n]
    audited.sort(key=lambda judge: judge is not subject)
    shown = _SHOWN_IN_DETAIL if in_detail else 1
    for judge in audited[:shown]:
        name = judge.judge
        key = f"agreement/judges/{name}"
        yield from _kappa_figures(judge, key)
        if in_detail and judge is audited[0] and judge.yes_no.confusion.total:
            label = tr("Macro-F1 of {name}", name=name)
            if judge.scales:
                label = tr("Macro-F1 of {name}, on yes/no criteria", name=name)
            yield KeyFigure(f"{key}/macro_f1", name, label, in_words(judge.yes_no.macro_f1))
    alpha = agreement.experts.alpha
    if in_detail and alpha.value is not None:
        yield KeyFigure("agreement/experts/alpha", "", tr("α among the experts"), in_words(alpha))


def _kappa_figures(judge: JudgeAudit, key: str) -> Iterator[KeyFigure]:
    """Yield a judge's κ and, if that is weighted, its exact κ on the most marked scale."""
    name = judge.judge
    if not judge.ordered_scales:
        yield KeyFigure(
            f"{key}/kappa", name, tr("κ of {name} with the experts, on all the marks", name=name), in_words(judge.kappa)
        )
        return
    yield KeyFigure(
        f"{key}/kappa",
        name,
        tr("Weighted κ of {name} with the experts, on all the marks", name=name),
        in_words(judge.kappa),
    )
    most_marked = judge.ordered_scales[0]
    label = tr("Exact κ of {name} on {scale}", name=name, scale=scale_name(most_marked.scale))
    yield KeyFigure(f"{key}/exact_kappa", name, label, in_words(most_marked.exact_kappa))


def _model_figures(scores: Scores, *, in_detail: bool) -> Iterator[KeyFigure]:
    scored = [model for model in scores.models if model.score.value is not None and not model.in_progress]
    shown = _SHOWN_IN_DETAIL if in_detail else 1
    for model in scored[:shown]:
        name = model_name(model.model, model.condition)
        key = "study/scores/models/" + " / ".join(part for part in (model.model, model.condition) if part)
        yield KeyFigure(f"{key}/score", name, tr("Score of {name}", name=name), in_words(model.score, percent))
        if not in_detail:
            continue
        if not scores.same_tasks and scores.can_rank and model.common_score is not None:
            label = tr("Score of {name} on the tasks that all share", name=name)
            yield KeyFigure(f"{key}/common_score", name, label, percent(model.common_score))
        if model.incomplete:
            label = tr("Possible score of {name}, with its incomplete responses", name=name)
            yield KeyFigure(f"{key}/possible_score", name, label, leaderboard.possible_score(model))
        if model is scored[0]:
            label = tr("Pass rate of {name}", name=name)
            yield KeyFigure(f"{key}/pass_rate", name, label, in_words(model.pass_rate, percent))


def _value_figures(valuation: Valuation, *, in_detail: bool) -> Iterator[KeyFigure]:
    for total in valuation.by_currency:
        currency = total.currency
        if not currency or total.value is None:
            continue
        label = tr("Value of the tasks in {currency}", currency=currency)
        yield KeyFigure(f"value/totals/{currency}", currency, label, money(total.value, currency))
        if in_detail and total.by_hours:
            label = tr("Scenario in {currency}, from the lowest to the highest hours", currency=currency)
            yield KeyFigure(f"value/by_currency/{currency}", currency, label, scenario(total.by_hours, currency))


def _projected_figures(projection: Projection) -> Iterator[KeyFigure]:
    for currency, total in projection.totals.items():
        if total.value is not None:
            label = tr("Value of all the tasks in {currency}, from the sample", currency=currency)
            yield KeyFigure(f"value/projected/{currency}", currency, label, describe_projected_total(total, currency))


def _earnings_figures(valuation: Valuation) -> Iterator[KeyFigure]:
    """Yield what the model that earns most earns, in each currency."""
    models = [model for model in valuation.models if model.condition.casefold() != HUMAN]
    for currency in earnings.currencies(valuation):
        earners = [model for model in models if model.earned.get(currency)]
        if not earners:
            continue
        best = max(earners, key=lambda model: model.earned[currency])
        name = model_name(best.model, best.condition)
        label = tr("Earned by {name} in {currency}", name=name, currency=currency)
        text = tr(
            "{earned} of {assessed} assessed",
            earned=money(best.earned[currency], currency),
            assessed=money(best.assessed[currency], currency),
        )
        yield KeyFigure(f"value/models/{name}/earned/{currency}", name, label, text)
