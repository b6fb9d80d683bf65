"""A response beside one criterion and what raters said of it, with their quotes highlighted."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote, RaterMark
from onemb_desktop.domain.marking.places import describe_place_in_file
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.agreement.cases import CaseDetails
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.tasks import own_flag
from onemb_desktop.ui.reading.content import OWN, Content, TextKind, TextSection, maths_html
from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.response_view import ResponseView
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.reading.task import attachments_section, response_content
from onemb_desktop.ui.reading.view import PAGE_STEP, ReadingView
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.layouts import column, frame
from onemb_desktop.ui.widgets.shortcuts import bind

_QUOTE_LINK = "quote/"


def _guide_html(criterion: Criterion) -> str:
    return "".join(
        f"<p><b>{escape(level.label)}</b>: {escape(level.guide)}</p>" for level in criterion.scale.levels if level.guide
    )


class CaseReader(QSplitter):
    attachment_wanted = Signal(object, str)
    """The task, and the link of one of its attachments."""

    def __init__(self, formulas: Formulas, loader: DocumentLoader, title: str, *, side_by_side: bool = False) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._title = title
        self._side_by_side = side_by_side
        self._case: tuple[CaseDetails, Sequence[tuple[str, RaterMark]]] | None = None
        self._quotes: list[Quote] = []
        self.response = ResponseView(formulas, loader)
        self.opinions = ReadingView(title, formulas, scale=0.97, margin=14)
        self.note = field(tr("Note"), placeholder=tr("Why, if you wish; it is saved with your decision"))
        self.addWidget(self.response)
        self.addWidget(frame(column(self.opinions, self.note, spacing=6)))
        self.setSizes([5000, 5000] if side_by_side else [5800, 4200])
        self.response.completed.connect(self._show_opinions)
        self.opinions.own_link.connect(self._follow_link)

    def scroll_from(self, widget: QWidget) -> None:
        """Let Space scroll the response while `widget` has the keyboard."""
        bind(widget, "Space", partial(self.response.scroll_by, PAGE_STEP), repeats=True)
        bind(widget, "Shift+Space", partial(self.response.scroll_by, -PAGE_STEP), repeats=True)

    def show_case(self, dossier: CaseDetails, opinions: Sequence[tuple[str, RaterMark]]) -> None:
        """Show the response, and beside it the criterion and the raters' marks, each of which has a heading."""
        self._case = (dossier, opinions)
        quotes: dict[Highlight, list[Quote]] = {Highlight.QUOTE: [], Highlight.JUDGES_QUOTE: []}
        for _, rater_mark in opinions:
            if rater_mark.mark.quote:
                is_experts = rater_mark.rater_kind is RaterKind.EXPERT
                quotes[Highlight.QUOTE if is_experts else Highlight.JUDGES_QUOTE].append(rater_mark.mark.quote)
        self.response.show_response(response_content(dossier.sheet), dossier.files, quotes)
        self._show_opinions()

    def _show_opinions(self) -> None:
        if self._case:
            self._quotes = [rater_mark.mark.quote for _, rater_mark in self._case[1] if rater_mark.mark.quote]
            self.opinions.show_content(self._opinions_content(*self._case))

    def _follow_link(self, link: str) -> None:
        if link.startswith(_QUOTE_LINK):
            self.response.show_quote(self._quotes[int(link.removeprefix(_QUOTE_LINK))])
        elif self._case:
            self.attachment_wanted.emit(self._case[0].sheet.task, link)

    def _opinions_content(self, dossier: CaseDetails, opinions: Sequence[tuple[str, RaterMark]]) -> Content:
        criterion = dossier.criterion
        html = self._arrange_opinions([self._opinion_html(heading, rater_mark) for heading, rater_mark in opinions])
        if flag := dossier.sheet.flags.get(criterion.id):
            html += f'<p class="penalty">{escape(own_flag(flag))}</p>'
        kind = tr("Penalty") if criterion.weight < 0 else tr("Criterion")
        sections = (
            TextSection(criterion.text or criterion.key, f"{kind} {weight(criterion.weight)}", TextKind.MATHS),
            TextSection(html, self._title, TextKind.HTML),
            TextSection(_guide_html(criterion), tr("When to give each level"), TextKind.HTML),
            attachments_section(dossier.sheet.task),
            TextSection(dossier.sheet.task.prompt, tr("Task")),
        )
        return tuple(section for section in sections if section.text)

    def _opinion_html(self, heading: str, rater_mark: RaterMark) -> str:
        mark = rater_mark.mark
        lines = [f"<b>{escape(heading)}</b>"]
        if mark.note:
            lines.append(escape(mark.note).replace("\n", "<br>"))
        if mark.quote:
            quotation = maths_html(f"“{mark.quote.text}”")
            if self.response.lacks(mark.quote):
                quotation += " " + escape(tr("(not found in the response)"))
            elif where := describe_place_in_file(mark.quote.file, mark.quote.place):
                quotation += f' <a href="{OWN}{_QUOTE_LINK}{self._quotes.index(mark.quote)}">{escape(where)}</a>'
            lines.append(f'<span class="aside">{quotation}</span>')
        return "<br>".join(lines)

    def _arrange_opinions(self, opinions: list[str]) -> str:
        """Join the opinions' HTML, one beneath another or two abreast."""
        if not self._side_by_side:
            return "".join(f"<p>{opinion}</p>" for opinion in opinions)
        cells = [f'<td class="code" width="50%">{opinion}</td>' for opinion in opinions]
        pairs = ["".join(cells[start : start + 2]) for start in range(0, len(cells), 2)]
        rows = "".join(f"<tr>{pair}</tr>" for pair in pairs)
        return f'<table width="100%" cellspacing="6">{rows}</table>'
