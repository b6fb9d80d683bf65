"""Judges: which exist, what will a run cost, and how is it going?"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QFrame, QMenu, QStackedWidget, QWidget

from onemb_desktop.domain.judging.batches import RepliesRead
from onemb_desktop.domain.judging.judges import JudgeConfig, PanelConfig
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.judges import list_judges, put_judge_away, rename_judge
from onemb_desktop.summaries.documents import unread_files_caution
from onemb_desktop.summaries.judging.batches import replies_headline
from onemb_desktop.summaries.judging.judges import judge_columns, judges_table
from onemb_desktop.summaries.parts.tables import Cell, Headline, Tone
from onemb_desktop.ui.judging.batches import batch_bar, read_replies_from_files, show_batches
from onemb_desktop.ui.judging.call_dialogs import browse_calls
from onemb_desktop.ui.judging.judge_dialog import JudgeDialog
from onemb_desktop.ui.judging.key_and_prices import edit_key_and_prices
from onemb_desktop.ui.judging.panel_dialog import define_panel
from onemb_desktop.ui.judging.run_card import RunCard
from onemb_desktop.ui.judging.start_run import start_collecting, start_judging, start_judging_unread
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form
from onemb_desktop.ui.widgets.headline_card import HeadlineCard, headline_bar
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column, frame, header, invitation, refill_with, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_WATCH_MS = 200
_FEWEST_JUDGES_FOR_A_PANEL = 3


def _judge_name(cells: Sequence[Cell]) -> str:
    return cells[0].text


class JudgesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tallies: list[JudgeTally] = []
        self._was_running = False
        self._name_to_select = ""
        """The judge that has just been added, until the table has it."""
        self.run_card = RunCard(workspace)
        finding_link = button(tr("Read the finding"), self._read_finding, "link")
        self._finding_row = frame(row(finding_link, None))
        self.table: RowsView[tuple[Cell, ...]] = RowsView(
            tr("Judges"), judge_columns(), cells=lambda cells: cells, identity=_judge_name
        )
        self._run_button = button(tr("Run…"), self._run_judge, "primary")
        self._calls_button = button(tr("Read the calls…"), self._browse_judges_calls)
        self._copy_button = button(tr("Copy and change…"), self._copy_judge)
        self._key_button = button(tr("Key and prices…"), self._edit_key_and_prices)
        self._panel_button = button(tr("Add a panel…"), self._add_panel)
        self._collect_button = button(tr("Collect responses…"), self._collect_responses)
        self._improve_button = button(tr("Improve…"), self._improve_judge)
        self.more = button(tr("More") + " ▾", lambda: None)
        self.more.setMenu(self._build_more_menu())
        self.show_put_away = QCheckBox()
        self.replies_card = HeadlineCard()
        """What came of the replies that were read last."""
        self._bars = column()
        self._empty_view = self._build_empty_view()
        self._table_view = self._build_table_view()
        self._views = QStackedWidget()
        self._views.addWidget(invitation("", tr("Reading the project…")))
        self._views.addWidget(self._empty_view)
        self._views.addWidget(self._table_view)
        self.setLayout(column(self._build_header(), self._build_body(), spacing=0))

        self.replies_card.hide()
        self.show_put_away.toggled.connect(self._fill_table)
        self.table.chosen.connect(self._update_controls)
        self.table.activated.connect(self._run_button.click)
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(self._update_controls)
        watch.start()

    # The layout

    def _build_header(self) -> QFrame:
        add_button = button(tr("Add a judge…"), self._add_judge)
        return header(label(tr("Judges"), bold=True), None, self._collect_button, self._panel_button, add_button)

    def _build_body(self) -> QFrame:
        collected = button(
            tr("Calls that collected responses…"), lambda: browse_calls(self, self.workspace, judge=None), "link"
        )
        body = column(
            self.run_card,
            self._finding_row,
            self.replies_card,
            self._bars,
            self._views,
            row(collected, None),
            spacing=14,
            margins=(20, 18),
        )
        body.setStretchFactor(self._views, 1)
        return frame(body)

    def _build_empty_view(self) -> QFrame:
        advice = tr(
            "A judge is a model that marks responses as an expert would. It can run on this computer or at a provider."
        )
        return invitation(
            tr("There are no judges yet."),
            advice,
            button(tr("Add a judge…"), self._add_judge, "primary"),
            button(tr("Import files…"), self.workspace.import_wanted.emit),
        )

    def _build_table_view(self) -> QFrame:
        buttons = (self._run_button, self._calls_button, self._improve_button, self._copy_button, self._key_button)
        return card(self.table, row(*buttons, self.more, None, self.show_put_away, spacing=6))

    def _build_more_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("Rename…"), self._rename)
        self._put_away_action = menu.addAction(tr("Put away"), self._put_away_or_bring_back)
        menu.addSeparator()
        self._bulk_actions = (
            menu.addAction(tr("Read replies from files…"), self._read_replies),
            menu.addAction(tr("Batches…"), self._show_batches),
        )
        return menu

    # Showing the judges

    def refresh(self) -> None:
        self._update_controls()
        self.workspace.compute(self, list_judges, self._show_judges)

    def enter(self) -> None:
        self.table.setFocus()

    def _show_judges(self, tallies: list[JudgeTally]) -> None:
        was_empty = not self._tallies
        if {tally.judge.name for tally in self._tallies} - {tally.judge.name for tally in tallies}:
            self.table.clearSelection()  # one was renamed or withdrawn
        self._tallies = tallies
        self._views.setCurrentWidget(self._table_view if tallies else self._empty_view)
        bars = [self._unread_warning(tally) for tally in tallies if tally.on_unread_files and not tally.judge.put_away]
        if not self.workspace.running:
            bars += [
                batch_bar(self, self.workspace, tally, self._show_replies) for tally in tallies if tally.open_batches
            ]
        refill_with(self._bars, bars)
        put_away = sum(tally.judge.put_away for tally in tallies)
        self.show_put_away.setText(tr("Show those put away ({n})", n=put_away))
        self.show_put_away.setVisible(put_away > 0)
        self._fill_table()
        if was_empty and tallies and self.isVisible():
            self.enter()

    def _fill_table(self) -> None:
        self.table.show_items(judges_table(self._tallies, with_put_away=self.show_put_away.isChecked()).rows)
        if self._name_to_select and self.table.choose(self._name_to_select):
            self._name_to_select = ""
        elif not self.table.selected():
            self.table.selectRow(0)

    def _show_replies(self, judge: str, read: RepliesRead) -> None:
        """Say what came of reading replies, in place of how the last run ended."""
        if not self.workspace.running:
            self.workspace.run = None
        headline = replies_headline(read)
        self.replies_card.show_headline(replace(headline, finding=f"{judge}: {headline.finding}"))
        self.replies_card.show()

    def _unread_warning(self, tally: JudgeTally) -> QWidget:
        warning = Headline("", f"{tally.judge.name}: {unread_files_caution(tally.on_unread_files)}")
        offer = button(tr("Judge them again…"), partial(self._judge_unread, tally.judge.name))
        return headline_bar(warning, offer, tone=Tone.BAD)

    def _judge_unread(self, judge: str) -> None:
        if not self.workspace.running and start_judging_unread(self, self.workspace, judge):
            self.refresh()

    def _selected_tally(self) -> JudgeTally:
        name = _judge_name(self.table.selected()[0])
        return next(tally for tally in self._tallies if tally.judge.name == name)

    def _judge_just_run(self) -> str | None:
        """Return the judge whose run has ended, if that left it with verdicts that Agreement shows."""
        run = self.workspace.run
        if run is None or not run.ended or run.state.batched:
            return None
        shown = [tally.judge.name for tally in self._tallies if tally.verdicts and not tally.judge.put_away]
        return run.judge if run.judge in shown else None

    def _read_finding(self) -> None:
        self.workspace.command_wanted.emit("agreement", f"finding of {self._judge_just_run()}")

    def _update_controls(self) -> None:
        self.run_card.refresh()
        self._finding_row.setVisible(self._judge_just_run() is not None)
        has_selection = bool(self.table.selected())
        config = self._selected_tally().judge.config if has_selection else None
        idle = not self.workspace.running
        if self._was_running and idle:
            self._was_running = False
            self.refresh()
        self._was_running = not idle
        if not idle:
            self.replies_card.hide()
        self.more.setEnabled(has_selection)
        self._improve_button.setEnabled(has_selection and not isinstance(config, PanelConfig))
        is_put_away = has_selection and self._selected_tally().judge.put_away
        self._put_away_action.setText(tr("Bring back") if is_put_away else tr("Put away"))
        for action in self._bulk_actions:
            action.setEnabled(isinstance(config, JudgeConfig))
        self._run_button.setEnabled(config is not None and idle and not self._selected_tally().open_batches)
        self._calls_button.setEnabled(config is not None)
        self._copy_button.setEnabled(isinstance(config, JudgeConfig))
        self._key_button.setEnabled(has_selection and not isinstance(config, PanelConfig))
        self._panel_button.setEnabled(len(self._tallies) >= _FEWEST_JUDGES_FOR_A_PANEL)
        self._collect_button.setEnabled(idle)

    # The buttons

    def _add_judge(self, like: JudgeTally | None = None) -> None:
        dialog = JudgeDialog(self, self.workspace, like)
        if dialog.run():
            self._name_to_select = dialog.added.name
            self.refresh()

    def _copy_judge(self) -> None:
        self._add_judge(like=self._selected_tally())

    def _improve_judge(self) -> None:
        self.workspace.improving_wanted.emit(self._selected_tally().judge.name)

    def _rename(self) -> None:
        old_name = self._selected_tally().judge.name
        name = field(tr("Name"), old_name)
        name.selectAll()

        def submit() -> None:
            self._name_to_select = rename_judge(self.workspace.project, old_name, name.text()).name

        if FormDialog(self, tr("Rename the judge"), form((tr("Name"), name)), verb=tr("Rename"), submit=submit).run():
            self.workspace.announce_change()

    def _put_away_or_bring_back(self) -> None:
        judge = self._selected_tally().judge
        question = tr(
            "{judge} will be left out of lists and results. Its verdicts stay, and it still counts among the judges"
            " that were tried.",
            judge=judge.name,
        )
        if judge.put_away or ask(self, question, tr("Put away")) is not None:
            put_judge_away(self.workspace.project, judge.name, put_away=not judge.put_away)
            self.workspace.announce_change()

    def _read_replies(self) -> None:
        judge = self._selected_tally().judge.name
        if read := read_replies_from_files(self, self.workspace, judge):
            self._show_replies(judge, read)

    def _show_batches(self) -> None:
        show_batches(self, self.workspace, self._selected_tally().judge.name)

    def _add_panel(self) -> None:
        if define_panel(self, self.workspace.project, self._tallies):
            self.refresh()

    def _edit_key_and_prices(self) -> None:
        if edit_key_and_prices(self, self.workspace.project, self._selected_tally()):
            self.refresh()

    def _browse_judges_calls(self) -> None:
        browse_calls(self, self.workspace, self._selected_tally().judge)

    def _run_judge(self) -> None:
        if start_judging(self, self.workspace, self._selected_tally()):
            self.refresh()

    def _collect_responses(self) -> None:
        if start_collecting(self, self.workspace):
            self.refresh()
