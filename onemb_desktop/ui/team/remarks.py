"""The Comments tab: the tasks that experts declined, their messages, and their comments on whole responses."""

from html import escape

from PySide6.QtCore import Qt

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.remarks import Remark, RemarkKind
from onemb_desktop.operations.team import merging
from onemb_desktop.operations.team.remarks import list_remarks, record_reading, would_end_blindness
from onemb_desktop.summaries.team.remarks import describe_remark
from onemb_desktop.ui.reading.content import OWN, TextKind, TextSection, maths_html
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.team.assigning import assign
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Page, Workspace


def _remark_html(remark: Remark) -> str:
    heading = f"<b>{escape(describe_remark(remark))}</b>"
    if remark.kind is RemarkKind.DECLINE and remark.packet:
        heading += f' &nbsp; <a href="{OWN}{remark.packet}">{escape(tr("Reassign…"))}</a>'
    return f"<p>{heading}<br>{maths_html(remark.text)}</p>"


def _sections(remarks: list[Remark], kind: RemarkKind, title: str) -> list[TextSection]:
    of_kind = [remark for remark in remarks if remark.kind is kind]
    return [
        TextSection(_remark_html(remark), "" if number else title, TextKind.HTML)
        for number, remark in enumerate(of_kind)
    ]


class RemarksView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._remarks: list[Remark] = []
        self.view = ReadingView(tr("Comments"), workspace.formulas)
        self.view.own_link.connect(self._reassign)
        self.view.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        warning = label(
            tr("Comments on responses name the model. Marks that you make on those responses afterwards are not blind.")
        )
        line = row(warning, button(tr("Show the comments"), self._show_comments), margins=(20, 10))
        line.setStretchFactor(warning, 1)
        self._warning = frame(line, "instructions")
        self._warning.hide()
        layout = column(self._warning, self.view, spacing=0)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.workspace.compute(self, list_remarks, self._show_remarks)

    def enter(self) -> None:
        self.view.setFocus()

    def _show_remarks(self, remarks: list[Remark]) -> None:
        self._remarks = remarks
        holds_back = would_end_blindness(self.workspace.project, self.workspace.expert, remarks)
        self._show(with_comments=not holds_back)

    def _show_comments(self) -> None:
        record_reading(self.workspace.project, self.workspace.expert, self._remarks)
        self._show(with_comments=True)

    def _show(self, *, with_comments: bool) -> None:
        sections = _sections(self._remarks, RemarkKind.DECLINE, tr("Declined tasks"))
        sections += _sections(self._remarks, RemarkKind.MESSAGE, tr("Messages"))
        if with_comments:
            sections += _sections(self._remarks, RemarkKind.COMMENT, tr("Comments on responses"))
        self._warning.setVisible(not with_comments)
        self.view.show_content(tuple(sections))

    def _reassign(self, number: str) -> None:
        packet = next(packet for packet in merging.packets(self.workspace.project) if packet.number == int(number))
        assign(self, self.workspace, unfinished=packet)
