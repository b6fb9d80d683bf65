"""Reading calls: the list, and one call beside the response that it is about."""

import json
from operator import attrgetter

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QListWidget, QSplitter, QTabWidget, QWidget

from onemb_desktop.domain.errors import CancelledError, some
from onemb_desktop.domain.judging.calls import CallRow
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.operations.judging import calls
from onemb_desktop.summaries.judging import judges
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.text.quotes import locate_loosely
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.files import file_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.basics import card, label, paragraph_field, tip
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, wait_for
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class CallDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, read: calls.CallWithResponse) -> None:
        self._read, call = read, read.call
        self.view, self.verdicts = ReadingView(tr("Response"), workspace.formulas, margin=16), QListWidget()
        self.verdicts.setAccessibleName(tr("Verdicts"))
        self.verdicts.setWordWrap(True)
        self.verdicts.setSpacing(4)
        self.verdicts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verdicts.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verdicts.addItems(
            ["\n\n".join(judges.verdict(one, found=read.holds_quote_of(one.verdict))) for one in call.verdicts]
        )
        panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        panes.addWidget(self.view)
        panes.addWidget(self.verdicts)
        panes.setSizes([600, 400])
        self.verdicts.setVisible(bool(call.verdicts))
        tabs = QTabWidget()
        tabs.setAccessibleName(tr("Parts of the call"))
        if call.row.response:
            tabs.addTab(panes, tr("Verdict") if call.verdicts else tr("Response"))
        else:
            panes.setParent(tabs)
            panes.hide()
        for title, text in (
            (tr("Raw reply"), call.reply or tr("No reply arrived.")),
            (tr("Request"), judges.request(json.loads(call.request))),
        ):
            tabs.addTab(box := paragraph_field(title, text), title)
            box.setReadOnly(True)
        facts = [label(judges.call_facts(call.row), Tone.MUTED, scale=0.9)]
        if call.left_out:
            facts.append(
                label(
                    tr("Files not sent ({n}): {names}", n=len(call.left_out), names=some(call.left_out)),
                    Tone.MUTED,
                    scale=0.9,
                )
            )
            facts[-1].setToolTip(tip("\n".join(call.left_out[:60])))
        super().__init__(parent, call.row.task, *facts, tabs, verb=tr("Close"))
        self.cancel.hide()
        self.resize(QSize(1100, 720).boundedTo(parent.screen().availableSize() * 0.9))
        self.view.redrawn.connect(self._highlight)
        self.verdicts.currentRowChanged.connect(self._show)
        self.verdicts.setCurrentRow(0)
        self.verdicts.setFocus()
        QTimer.singleShot(0, self, self._show)

    def _quote(self) -> Quote | None:
        verdicts = self._read.call.verdicts
        return verdicts[max(self.verdicts.currentRow(), 0)].verdict.quote if verdicts else None

    def _show(self) -> None:
        quote, files = self._quote(), dict(self._read.files)
        path = quote.file if quote and quote.file in files else "" if self._read.text else next(iter(files), "")
        content = file_content(path, files[path], source=False) if path else (TextSection(self._read.text),)
        self.view.show_content((TextSection("", path, TextKind.HTML), *content))
        if (
            quote
            and not self._highlight()
            and self._read.holds_quote_of(self._read.call.verdicts[self.verdicts.currentRow()].verdict)
        ):
            # The words are in the text as written but not as drawn: in a link's address, say.
            self.view.show_content(tuple(section._replace(kind=TextKind.SOURCE) for section in content))

    def _highlight(self) -> bool:
        span = locate_loosely(quote.text, self.view.shown.text) if (quote := self._quote()) else None
        self.view.highlight("quote", [span] if span else [], theme.colours().quote)
        if span:
            self.view.scroll_to(span)
        return span is not None


def read_calls(parent: QWidget, workspace: Workspace, judge: Judge | None) -> None:
    job = workspace.job(lambda project: calls.list_calls(project, judge.id if judge else None))
    if not (rows := wait_for(parent, tr("Reading the project…"), lambda _: job())):
        ask(parent, tr("There are no calls to read yet."))
        return
    view: RowsView[CallRow] = RowsView(tr("Calls"), judges.call_columns(), judges.call_row, attrgetter("id"))
    failed = QCheckBox(tr("Only calls that failed"))

    def show() -> None:
        view.show_items([row for row in rows if row.cause or not failed.isChecked()])
        view.selectRow(0)

    def read() -> None:
        for row in view.selected():
            warn = calls.costs_blindness(workspace.project, workspace.expert, row.id)
            if not warn or ask(dialog, judges.blindness_warning(), tr("Show it anyway")) == 0:
                CallDialog(dialog, workspace, calls.read_call(workspace.project, workspace.expert, row.id)).run()
        raise CancelledError  # keeps the list open

    title = tr("Calls of {judge}", judge=judge.name) if judge else tr("Calls that collected responses")
    dialog = FormDialog(parent, title, failed, card(view), verb=tr("Read the call"), submit=read)
    dialog.cancel.setText(tr("Close"))
    dialog.resize(QSize(1050, 640).boundedTo(parent.window().size()))
    failed.toggled.connect(show)
    view.doubleClicked.connect(dialog.accept)
    show()
    view.setFocus()
    dialog.run()
