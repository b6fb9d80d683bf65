"""A response beside one criterion and what raters said of it, with their evidence highlighted."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.agreement.cases import Dossier
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.text.quotes import locate, locate_loosely
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.files import file_content
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.basics import column, field, frame
from onemb_desktop.ui.widgets.shortcuts import bind


class CaseReader(QSplitter):
    def __init__(self, formulas: Formulas, title: str, *, side_by_side: bool = False) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._title, self._side_by_side = title, side_by_side
        self._said: list[RaterMark] = []
        self.response = ReadingView(tr("Response"), formulas, margin=16)
        self.opinions = ReadingView(title, formulas, 0.97, margin=14)
        self.note = field(tr("Note"), placeholder=tr("Why, if you wish; it is saved with your decision"))
        self.addWidget(self.response)
        self.addWidget(frame(column(self.opinions, self.note, spacing=6)))
        self.setSizes([5000, 5000] if side_by_side else [5800, 4200])
        self.response.redrawn.connect(self._highlight)

    def scroll_from(self, widget: QWidget) -> None:
        """Let Space scroll the response while `widget` has the keyboard."""
        for keys, pages in (("Space", 0.8), ("Shift+Space", -0.8)):
            bind(widget, keys, partial(self.response.scroll_by, pages), repeats=True)

    def show_case(self, dossier: Dossier, said: Sequence[tuple[str, RaterMark]]) -> None:
        """Each thing said comes with its heading."""
        sheet, criterion, files = dossier.sheet, dossier.criterion, dict(dossier.files)
        self._said = [one for _, one in said]
        quoted = (one.mark.quote.file for one in self._said if one.mark.quote and one.mark.quote.file in files)
        path = next(quoted, "" if sheet.text else next(iter(files), ""))
        text = TextSection(sheet.text or f"*{tr('The project has no text for this response.')}*")
        self.response.show_content(
            (TextSection("", path, TextKind.HTML), *file_content(path, files[path], source=False)) if path else (text,)
        )
        html = self._laid_out([self._opinion(heading, one) for heading, one in said])
        if criterion.id in sheet.flags:
            html += f'<p class="penalty">{escape(tr("⚑ Flagged as unclear"))}</p>'
        about = tr("Penalty") if criterion.weight < 0 else tr("Criterion")
        sections = (
            TextSection(criterion.text or criterion.key, f"{about} {weight(criterion.weight)}", TextKind.MATHS),
            TextSection(html, self._title, TextKind.HTML),
            TextSection(sheet.task.prompt, tr("Task")),
        )
        self.opinions.show_content(tuple(section for section in sections if section.text))
        self._highlight()

    def _opinion(self, heading: str, one: RaterMark) -> str:
        lines = [f"<b>{escape(heading)}</b>", escape(one.mark.note).replace("\n", "<br>")]
        if quote := one.mark.quote:
            found = locate_loosely(quote.text, self.response.shown.text)
            missing = "" if found else " " + tr("(not found in the response)")
            lines.append(f'<span class="aside">“{escape(quote.text)}”{escape(missing)}</span>')
        return "<br>".join(filter(None, lines))

    def _laid_out(self, opinions: list[str]) -> str:
        if not self._side_by_side:
            return "".join(f"<p>{one}</p>" for one in opinions)
        cells = [f'<td class="code" width="50%">{one}</td>' for one in opinions]
        rows = "".join(f"<tr>{''.join(cells[n : n + 2])}</tr>" for n in range(0, len(cells), 2))
        return f'<table width="100%" cellspacing="6">{rows}</table>'

    def _highlight(self) -> None:
        colours, text, first = theme.colours(), self.response.shown.text, None
        for kind, colour in ((RaterKind.JUDGE, colours.match_here), (RaterKind.EXPERT, colours.quote)):
            quotes = [one.mark.quote for one in self._said if one.mark.quote and one.rater_kind is kind]
            spans = [span for quote in quotes if (span := locate(quote, text) or locate_loosely(quote.text, text))]
            self.response.highlight(kind.value, spans, colour)
            first = spans[0] if spans else first
        if first:
            self.response.scroll_to(first)
