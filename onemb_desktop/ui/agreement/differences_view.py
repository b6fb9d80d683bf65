"""Where one judge differs from the experts: its counts, its slices, and the criteria that it gets wrong most."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import judge_detail, on_scales
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.agreement.cards import review_card, review_cards
from onemb_desktop.ui.widgets.chart import ChartView, chart_card
from onemb_desktop.ui.widgets.controls import button, choice, select
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import Item, card, row
from onemb_desktop.ui.widgets.table import TableView

_MOST_COLUMNS_IN_HALF_A_PAGE = 6


class DifferencesView:
    def __init__(self, figures: Agreement, judge: JudgeAudit, review: Callable[[Pick], None]) -> None:
        self._figures = figures
        self._judge = judge
        self._review = review

    def cards(self, field: str | None, slice_by: Callable[[str], None]) -> list[Item]:
        """Make the cards, with the slices of `field` if the project has any."""
        judge = self._judge
        top: list[Item] = []
        if judge.yes_no.confusion.total:
            top.append(review_card(judge_detail.confusion_table(judge), self._review))
        if len(judge.bias) > 1:
            top.append(chart_card(judge_detail.bias_chart(judge)))
        return [
            row(*self._review_links(), None),
            *self._abreast(top),
            *self._scale_cards(),
            *([self._slice_card(field, slice_by)] if field else []),
            *review_cards([judge_detail.most_missed_table(judge)], self._review),
        ]

    def _review_links(self) -> list[Item]:
        """Offer the disagreements and the ties on every scale, and say that counts can be clicked."""
        judge = self._judge
        links: list[Item] = []
        if judge.disagreements:
            text = trn("Review {n} disagreement", "Review {n} disagreements", judge.disagreements)
            links.append(button(text, partial(self._review, Pick(judge.judge, CaseKind.DISAGREEMENTS))))
        if judge.ties:
            text = trn("Rule on {n} tie", "Rule on {n} ties", judge.ties)
            links.append(button(text, partial(self._review, Pick(judge.judge, CaseKind.TIES))))
        return [*links, label(tr("Click a count to read those marks."), Tone.MUTED, wrap=False)]

    @staticmethod
    def _abreast(cards: Sequence[Item]) -> list[Item]:
        """Lay cards out two to a row, each in half the width."""
        rows: list[Item] = []
        for start in range(0, len(cards), 2):
            pair = row(*cards[start : start + 2], spacing=14)
            if pair.count() == 1:
                pair.addStretch()
            pair.setStretch(0, 1)
            pair.setStretch(1, 1)
            rows.append(pair)
        return rows

    def _scale_cards(self) -> list[Item]:
        """Show the figures on each scale, and the heat maps two abreast unless they are wide."""
        judge = self._judge
        heat_maps = on_scales.heat_maps(judge)
        narrow = [table for table in heat_maps if len(table.columns) <= _MOST_COLUMNS_IN_HALF_A_PAGE]
        wide = [table for table in heat_maps if table not in narrow]
        if applicability := on_scales.applicability_table(judge):
            wide.append(applicability)
        return [
            *review_cards([on_scales.scales_table(judge)], self._review),
            *self._abreast(review_cards(narrow, self._review)),
            *review_cards(wide, self._review),
        ]

    def _slice_card(self, field: str, slice_by: Callable[[str], None]) -> QFrame:
        titles = judge_detail.field_titles()
        box = choice(tr("Slice"), ((titles[offered], offered) for offered in self._figures.fields))
        select(box, field)
        box.activated.connect(lambda: slice_by(box.currentData()))
        table = judge_detail.slices_table(self._judge, field)
        view = TableView(table)
        view.followed.connect(self._review)
        heading = row(ElidedLabel(tr("Where it agrees"), bold=True), box, None, *view.sharing_buttons())
        notes = [label(reason, Tone.MUTED, scale=0.9) for reason in table.reasons()]
        return card(heading, ChartView(judge_detail.slice_chart(self._figures, self._judge, field)), view, *notes)
