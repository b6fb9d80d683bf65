"""The finding on one judge, as Agreement opens with it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement import blind_spots, drift, finding
from onemb_desktop.summaries.agreement.uses import use_rows, uses_table
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.limits.judges import limits_of_design
from onemb_desktop.ui.agreement.cards import review_cards
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.copy_and_save import copy_table
from onemb_desktop.ui.widgets.headline_card import headline_bar
from onemb_desktop.ui.widgets.labels import label, set_tone
from onemb_desktop.ui.widgets.layouts import Item, card, column, frame, row

_MOST_FAILURES_SHOWN = 6


def answer_banner(figures: Agreement, judge: JudgeAudit) -> QWidget:
    """Make the question, above its answer on a ground of that answer's colour."""
    answer = label(finding.answer(figures, judge), scale=1.2, bold=True)
    in_figures = label(finding.in_plain_figures(judge))
    for selectable in (answer, in_figures):
        selectable.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    cautions = [label(finding.read_before_caution(judge.read_before), bold=True)] if judge.read_before else []
    banner = frame(column(answer, in_figures, *cautions, spacing=4, margins=(18, 12)), "answer")
    set_tone(banner, finding.tone(figures, judge))
    return frame(column(label(finding.question(judge), scale=1.5, bold=True), banner, spacing=8))


def uses_card(page: QWidget, figures: Agreement, judge: JudgeAudit, next_steps: Mapping[Use, QPushButton]) -> QFrame:
    """Make a row for each use. A table would not do, since the sentences must wrap."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(7)
    grid.setColumnStretch(2, 1)
    top = Qt.AlignmentFlag.AlignTop
    for place, use in enumerate(use_rows(figures, judge)):
        line = 2 * place
        if place:
            grid.addWidget(_rule(), line - 1, 0, 1, 4)
        grid.addWidget(label(use.title, bold=True, wrap=False), line, 0, top)
        grid.addWidget(label(use.answer.text, use.answer.tone, bold=True, wrap=False), line, 1, top)
        grid.addWidget(label(f"{use.reason} {use.remedy}".strip()), line, 2)
        if use.use in next_steps:
            grid.addWidget(next_steps[use.use], line, 3, top)
    table = uses_table(figures, judge)
    return card(grid, title=table.title, actions=[button(tr("Copy"), lambda: copy_table(page, table), "link")])


def _rule() -> QFrame:
    rule = QFrame()
    rule.setObjectName("rule")
    rule.setFixedHeight(1)
    return rule


def charts_row(figures: Agreement, judge: JudgeAudit) -> Item:
    notes = [label(finding.swapped_meaning(), Tone.MUTED, scale=0.9)] if judge.swapped.kappa.value is not None else []
    cards = [chart_card(finding.agreement_chart(figures, judge), *notes)]
    if means := finding.means_chart(judge):
        cards.append(chart_card(means))
    charts = row(*cards, spacing=14)
    for place in range(len(cards)):
        charts.setStretch(place, 1)
    return charts


def failures_card(judge: JudgeAudit, review: Callable[[Pick], None]) -> QFrame | None:
    """List the worst blind spots, each with a button that opens its marks."""
    failures = blind_spots.failures(judge)
    if not failures:
        return None
    lines: list[Item] = []
    for failure in failures[:_MOST_FAILURES_SHOWN]:
        words = column(label(failure.subject, bold=True), label(failure.sentence), spacing=1)
        line = row(words, button(tr("Read these marks"), partial(review, failure.marks), "link"))
        line.setStretch(0, 1)
        lines.append(line)
    if len(failures) > _MOST_FAILURES_SHOWN:
        text = tr("Read the marks behind all {n:,}", n=len(failures))
        lines.append(row(button(text, partial(review, Pick(judge.judge, CaseKind.BLIND_SPOTS)), "link"), None))
    return card(*lines, title=tr("Where it fails"))


def recheck_bar(judge: JudgeAudit) -> QFrame | None:
    """Say how checking again came out. A run made elsewhere on a few tasks is left to the limits."""
    recheck = judge.drift.recheck
    if recheck is None or not (recheck.has_enough_tasks or recheck.run.versions):
        return None
    return headline_bar(drift.recheck_headline(recheck))


def drift_cards(judge: JudgeAudit, review: Callable[[Pick], None]) -> list[Item]:
    """Show the figures of each version, and the outcome of checking again, where there are any."""
    cards = review_cards([drift.versions_table(judge.drift)], review)
    if (recheck := judge.drift.recheck) and recheck.has_enough_tasks:
        cards += review_cards([drift.recheck_table(judge.judge, recheck)], review)
    return cards


def limits_card(figures: Agreement, judge: JudgeAudit) -> QFrame:
    points = [label(f"•  {caution}", Tone.BAD) for caution in finding.cautions(figures, judge)]
    points += [label(f"•  {limit.text}") for limit in limits_of_design(figures, judge)]
    points += [label(f"•  {sentence}") for sentence in finding.basis(figures, judge)]
    return card(*points, title=tr("What limits this finding"))
