"""Reading calls: the list, and one call beside the response that it is about."""

import json
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLabel, QListWidget, QSplitter, QTabWidget, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.judging.calls import Call, CallRow, Verdict
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.operations.judging.calls import (
    CallWithResponse,
    costs_blindness,
    list_calls,
    read_call,
    with_quoted_files_read,
)
from onemb_desktop.summaries.judging.calls import (
    blindness_warning,
    call_cells,
    call_columns,
    describe_call,
    describe_what_was_not_sent,
    format_request,
    verdict_lines,
)
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.reading.content import TextSection
from onemb_desktop.ui.reading.files.response_view import ResponseView
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.widgets.controls import paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, resize_within_screen
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import card
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace

_MOST_PATHS_IN_A_TOOLTIP = 60


def _verdict_list(shown: CallWithResponse) -> QListWidget:
    verdicts = QListWidget()
    verdicts.setAccessibleName(tr("Verdicts"))
    verdicts.setWordWrap(True)
    verdicts.setSpacing(4)
    verdicts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    verdicts.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    for call_verdict in shown.call.verdicts:
        lines = verdict_lines(call_verdict, quote_found=shown.holds_quote_of(call_verdict.verdict))
        verdicts.addItem("\n\n".join(lines))
    return verdicts


def _fact_labels(call: Call) -> list[QLabel]:
    labels = [label(describe_call(call.row), Tone.MUTED, scale=0.9)]
    if lines := describe_what_was_not_sent(call):
        not_sent = label("\n".join(lines), Tone.CAUTION, scale=0.9)
        not_sent.setToolTip(tip("\n".join(call.left_out[:_MOST_PATHS_IN_A_TOOLTIP])))
        labels.append(not_sent)
    return labels


def _add_text_tab(tabs: QTabWidget, title: str, text: str) -> None:
    box = paragraph_field(title, text)
    box.setReadOnly(True)
    tabs.addTab(box, title)


class CallDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, shown: CallWithResponse) -> None:
        self._shown = shown
        call = shown.call
        self.response = ResponseView(workspace.formulas, workspace.documents)
        self.verdicts = _verdict_list(shown)
        super().__init__(parent, call.row.task, *_fact_labels(call), self._build_tabs(call), verb=tr("Close"))
        self.cancel.hide()
        resize_within_screen(self, 1100, 720)
        self.verdicts.currentRowChanged.connect(self._show_response)
        self.verdicts.setCurrentRow(0)
        self.verdicts.setFocus()
        QTimer.singleShot(0, self, self._show_response)

    def _build_tabs(self, call: Call) -> QTabWidget:
        panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        panes.addWidget(self.response)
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
        _add_text_tab(tabs, tr("Raw reply"), call.reply or tr("No reply arrived."))
        _add_text_tab(tabs, tr("Request"), format_request(json.loads(call.request)))
        return tabs

    def _current_verdict(self) -> Verdict | None:
        verdicts = self._shown.call.verdicts
        return verdicts[max(self.verdicts.currentRow(), 0)].verdict if verdicts else None

    def _current_quote(self) -> Quote | None:
        verdict = self._current_verdict()
        return verdict.quote if verdict else None

    def _show_response(self) -> None:
        quote = self._current_quote()
        text = (TextSection(self._shown.text),) if self._shown.text else ()
        self.response.show_response(text, self._shown.files, {Highlight.QUOTE: [quote] if quote else []})


def _with_quoted_texts(shown: CallWithResponse, _progress: object) -> CallWithResponse:
    return with_quoted_files_read(shown)


class CallListDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, calls: Sequence[CallRow]) -> None:
        self._workspace = workspace
        self._calls = calls
        self._table: RowsView[CallRow] = RowsView(tr("Calls"), call_columns(), call_cells, identity=attrgetter("id"))
        self._only_failed = QCheckBox(tr("Only calls that failed"))
        super().__init__(
            parent, title, self._only_failed, card(self._table), verb=tr("Read the call"), submit=self._read_selected
        )
        self.cancel.setText(tr("Close"))
        resize_within_screen(self, 1050, 640)
        self._only_failed.toggled.connect(self._show_calls)
        self._table.doubleClicked.connect(self.accept)
        self._show_calls()
        self._table.setFocus()

    def _show_calls(self) -> None:
        only_failed = self._only_failed.isChecked()
        self._table.show_items([call for call in self._calls if call.cause or not only_failed])
        self._table.selectRow(0)

    def _read_selected(self) -> None:
        workspace = self._workspace
        for call in self._table.selected():
            ends_blindness = costs_blindness(workspace.project, workspace.expert, call.id)
            if ends_blindness and ask(self, blindness_warning(), tr("Show it anyway")) is None:
                continue
            shown = read_call(workspace.project, workspace.expert, call.id)
            if shown.files:
                shown = wait_for(self, tr("Reading the file…"), partial(_with_quoted_texts, shown))
            CallDialog(self, workspace, shown).run()
        raise CancelledError  # keeps the list open


def browse_calls(parent: QWidget, workspace: Workspace, judge: Judge | None) -> None:
    """List a judge's calls or, with None, those that collected responses."""
    calls = workspace.wait_for(
        parent, tr("Reading the project…"), lambda project: list_calls(project, judge.id if judge else None)
    )
    if not calls:
        ask(parent, tr("There are no calls to read yet."))
        return
    title = tr("Calls of {judge}", judge=judge.name) if judge else tr("Calls that collected responses")
    CallListDialog(parent, workspace, title, calls).run()
