"""Start: open, create, drop files, or try the sample."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.project.restore_backup import restore_backup
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import Item, card, column, frame, row, scrolling


@dataclass(frozen=True)
class StartActions:
    """What the window does for each of Start's buttons."""

    open_project: Callable[[Path], None]
    choose_project: Callable[[], None]
    new_project: Callable[[], None]
    open_sample: Callable[[], None]
    import_files: Callable[[], None]
    save_blank_workbook: Callable[[], None]
    verify_report: Callable[[], None]


def _files_card(actions: StartActions, sample: QPushButton) -> QWidget:
    return card(
        label(tr("Drop files here to start an audit"), scale=1.15, bold=True),
        label(
            tr("Tasks, rubrics, responses, marks and hours, as a workbook, CSV, JSON or a Markdown table."), Tone.MUTED
        ),
        row(
            button(tr("Import files…"), actions.import_files),
            button(tr("New project…"), actions.new_project),
            button(tr("Open a project…"), actions.choose_project),
            sample,
            None,
            margins=(0, 6),
        ),
        label(tr("Were you sent a packet to mark? Drop it here, or choose Open a project…"), Tone.MUTED),
    )


def _recent_card(links: dict[Path, QPushButton]) -> QWidget:
    rows = [row(link, ElidedLabel(str(path.parent), Tone.MUTED, scale=0.9), None) for path, link in links.items()]
    return card(column(*rows, spacing=0), title=tr("Recent projects"))


class StartPage(QWidget):
    def __init__(self, actions: StartActions) -> None:
        super().__init__()
        self._actions = actions
        recent = [path for path in preferences.recent_projects() if path.exists()]
        links = {path: button(path.stem[:48], partial(actions.open_project, path), "link") for path in recent}
        sample = button(tr("Try the sample"), actions.open_sample, "" if recent else "primary")
        self._first_button = links[recent[0]] if recent else sample

        purpose = tr("Mark responses against a rubric, learn whether a judge can be trusted, and sign the result.")
        parts: list[Item] = [label("onemb", scale=2.4, bold=True), label(purpose, Tone.MUTED, scale=1.1)]
        parts.append(_files_card(actions, sample))
        if recent:
            parts.append(_recent_card(links))
        parts.append(
            row(
                button(tr("Save a blank workbook…"), actions.save_blank_workbook, "link"),
                button(tr("Verify a report…"), actions.verify_report, "link"),
                button(tr("Restore a backup…"), self._restore, "link"),
                None,
            )
        )
        body = frame(column(*parts, spacing=16))
        body.setFixedWidth(max(700, body.minimumSizeHint().width()))
        centred = column(None, row(None, body, None), None, None, margins=(20, 20))
        self.setLayout(column(scrolling(frame(centred))))

    def enter(self) -> None:
        self._first_button.setFocus()

    def _restore(self) -> None:
        if restored := restore_backup(self):
            self._actions.open_project(restored)
