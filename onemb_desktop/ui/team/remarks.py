"""The Comments tab: the tasks that experts declined, their messages, and their comments on whole responses."""

from html import escape

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.remarks import Remark, RemarkKind
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.team.remarks import describe_remark
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection, maths_html
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.team.assigning import assign
from onemb_desktop.ui.widgets.layouts import column
from onemb_desktop.ui.workspace import Page, Workspace


def _remark_html(remark: Remark) -> str:
    heading = f"<b>{escape(describe_remark(remark))}</b>"
    if remark.kind is RemarkKind.DECLINE and remark.packet:
        heading += f' &nbsp; <a href="{OWN}{remark.packet}">{escape(tr("Reassign…"))}</a>'
    return f"<p>{heading}<br>{maths_html(remark.text)}</p>"


def _content(remarks: list[Remark]) -> Content:
    titles = {
        RemarkKind.DECLINE: tr("Declined tasks"),
        RemarkKind.MESSAGE: tr("Messages"),
        RemarkKind.COMMENT: tr("Comments on responses"),
    }
    sections = []
    for kind, title in titles.items():
        for number, remark in enumerate(remark for remark in remarks if remark.kind is kind):
            sections.append(TextSection(_remark_html(remark), "" if number else title, TextKind.HTML))
    return tuple(sections)


class RemarksView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.view = ReadingView(tr("Comments"), workspace.formulas)
        self.view.own_link.connect(self._reassign)
        self.setLayout(column(self.view))

    def refresh(self) -> None:
        self.workspace.compute(self, merging.remarks, lambda remarks: self.view.show_content(_content(remarks)))

    def enter(self) -> None:
        self.view.setFocus()

    def _reassign(self, number: str) -> None:
        packet = next(packet for packet in merging.packets(self.workspace.project) if packet.number == int(number))
        assign(self, self.workspace, unfinished=packet)
