"""A response beside one criterion and what raters said of it, with their quotes highlighted."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.agreement.cases import CaseDetails
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.tasks import own_flag
from onemb_desktop.text.quotes import Span, locate, locate_loosely
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection, maths_html
from onemb_desktop.ui.reading.files import file_content
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.reading.view import PAGE_STEP, ReadingView
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.layouts import column, frame
from onemb_desktop.ui.widgets.shortcuts import bind


def _guide_html(criterion: Criterion) -> str:
    return "".join(
        f"<p><b>{escape(level.label)}</b>: {escape(level.guide)}</p>" for level in criterion.scale.levels if level.guide
    )


class CaseReader(QSplitter):
    def __init__(self, formulas: Formulas, title: str, *, side_by_side: bool = False) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._title = title
        self._side_by_side = side_by_side
        self._rater_marks: list[RaterMark] = []
        self.response = ReadingView(tr("Response"), formulas, margin=16)
        self.opinions = ReadingView(title, formulas, scale=0.97, margin=14)
        self.note = field(tr("Note"), placeholder=tr("Why, if you wish; it is saved with your decision"))
        self.addWidget(self.response)
        self.addWidget(frame(column(self.opinions, self.note, spacing=6)))
        self.setSizes([5000, 5000] if side_by_side else [5800, 4200])
        self.response.redrawn.connect(self._highlight_quotes)

    def scroll_from(self, widget: QWidget) -> None:
        """Let Space scroll the response while `widget` has the keyboard."""
        bind(widget, "Space", partial(self.response.scroll_by, PAGE_STEP), repeats=True)
        bind(widget, "Shift+Space", partial(self.response.scroll_by, -PAGE_STEP), repeats=True)

    def show_case(self, dossier: CaseDetails, opinions: Sequence[tuple[str, RaterMark]]) -> None:
        """Show the response, and beside it the criterion and the raters' marks, each of which has a heading."""
        self._rater_marks = [rater_mark for _, rater_mark in opinions]
        self.response.show_content(self._response_content(dossier))
        if quoted := [rater_mark.mark.quote for rater_mark in self._rater_marks if rater_mark.mark.quote]:
            self.response.show_part_quoted(quoted[0].text)
        self.opinions.show_content(self._opinions_content(dossier, opinions))
        self._highlight_quotes()

    def _response_content(self, dossier: CaseDetails) -> Content:
        files = dict(dossier.files)
        path = self._file_to_show(list(files), has_text=bool(dossier.sheet.text))
        if path:
            return (TextSection("", path, TextKind.HTML), *file_content(path, files[path], source=False))
        return (TextSection(dossier.sheet.text or f"*{tr('The project has no text for this response.')}*"),)

    def _file_to_show(self, paths: list[str], *, has_text: bool) -> str:
        """Choose the first file that a rater quotes; else the response's own text, as ""; else its first file."""
        for rater_mark in self._rater_marks:
            quote = rater_mark.mark.quote
            if quote and quote.file in paths:
                return quote.file
        return "" if has_text or not paths else paths[0]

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
            TextSection(dossier.sheet.task.prompt, tr("Task")),
        )
        return tuple(section for section in sections if section.text)

    def _opinion_html(self, heading: str, rater_mark: RaterMark) -> str:
        mark = rater_mark.mark
        lines = [f"<b>{escape(heading)}</b>"]
        if mark.note:
            lines.append(escape(mark.note).replace("\n", "<br>"))
        if mark.quote:
            quotation = f"“{mark.quote.text}”"
            texts = [self.response.shown.text, *(section.text for section in self.response.content)]
            if not any(locate_loosely(mark.quote.text, text) for text in texts):
                quotation += " " + tr("(not found in the response)")
            lines.append(f'<span class="aside">{maths_html(quotation)}</span>')
        return "<br>".join(lines)

    def _arrange_opinions(self, opinions: list[str]) -> str:
        """Join the opinions' HTML, one beneath another or two abreast."""
        if not self._side_by_side:
            return "".join(f"<p>{opinion}</p>" for opinion in opinions)
        cells = [f'<td class="code" width="50%">{opinion}</td>' for opinion in opinions]
        pairs = ["".join(cells[start : start + 2]) for start in range(0, len(cells), 2)]
        rows = "".join(f"<tr>{pair}</tr>" for pair in pairs)
        return f'<table width="100%" cellspacing="6">{rows}</table>'

    def _highlight_quotes(self) -> None:
        """Highlight what the raters quote, and scroll to the first expert's quote or else the first judge's."""
        judges_spans = self._quoted_spans(RaterKind.JUDGE)
        experts_spans = self._quoted_spans(RaterKind.EXPERT)
        self.response.highlights.set(Highlight.JUDGES_QUOTE, judges_spans)
        self.response.highlights.set(Highlight.QUOTE, experts_spans)
        if spans := experts_spans or judges_spans:
            self.response.scroll_to(spans[0])

    def _quoted_spans(self, rater_kind: RaterKind) -> list[Span]:
        text = self.response.shown.text
        spans = []
        for rater_mark in self._rater_marks:
            quote = rater_mark.mark.quote
            if quote and rater_mark.rater_kind is rater_kind:
                span = locate(quote, text) or locate_loosely(quote.text, text)
                if span:
                    spans.append(span)
        return spans
