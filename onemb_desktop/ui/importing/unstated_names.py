"""Where the user names the model or the criterion of a table that does not."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.mapping import DEFAULT_CRITERION, DEFAULT_MODEL, SheetView
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column

ANSWER_WIDTH = 33
"""Of every box and field in which the import dialog takes an answer, in characters."""
_CRITERION_ROW = 0


class _ModelField(NamedTuple):
    table_title: str
    name: QLineEdit
    suggested_tag: QLabel


class UnstatedNames(QWidget):
    """One criterion for all tables with the same headers, and a model for each of them."""

    criterion_typed = Signal(str)
    model_typed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(12)
        self._criterion_widgets: list[QWidget] = []
        self._model_widgets: list[QWidget] = []
        self._model_fields: dict[str, _ModelField] = {}
        self.setLayout(column(card(self._grid, title=tr("The sheet does not say"))))

    @property
    def models(self) -> dict[str, str]:
        """By each table's name, the model typed for it."""
        typed = {table: model.name.text().strip() for table, model in self._model_fields.items()}
        return {table: name for table, name in typed.items() if name}

    def suggest_models(self, tables: Collection[str] | None = None) -> bool:
        """Call the model of these tables, or of all, by the table's title. Return whether that changed anything."""
        before = self.models
        for table, model in self._model_fields.items():
            is_untouched = table not in before and not model.name.isModified()
            if is_untouched and (tables is None or table in tables):
                model.name.setText(model.table_title)
                model.suggested_tag.setText(tr("suggested"))
        return self.models != before

    def clear_suggested_models(self) -> None:
        for model in self._model_fields.values():
            if model.suggested_tag.text():
                model.name.clear()
                model.suggested_tag.clear()

    def update_from(self, table: SheetView, criterion: str, *, several: bool) -> None:
        """Ask for whatever this table lacks, and for nothing else."""
        lacks_criterion = "criterion" in table.lacks
        lacks_model = "model" in table.lacks
        if lacks_criterion and not self._criterion_widgets:
            self._ask_for_criterion(criterion)
        if lacks_model and table.name not in self._model_fields:
            self._ask_for_model(table, several=several)
        for widget in self._criterion_widgets:
            widget.setVisible(lacks_criterion)
        for widget in self._model_widgets:
            widget.setVisible(lacks_model)
        self.setVisible(lacks_criterion or lacks_model)

    def _ask_for_criterion(self, criterion: str) -> None:
        question, name = self._add_row(_CRITERION_ROW, tr("On which criterion?"), criterion, DEFAULT_CRITERION)
        name.textEdited.connect(lambda text: self.criterion_typed.emit(text.strip()))
        self._criterion_widgets = [question, name]

    def _ask_for_model(self, table: SheetView, *, several: bool) -> None:
        if several:
            words = tr("Which model was marked in {table}?", table=quoted(table.title))
        else:
            words = tr("Which model was marked?")
        grid_row = _CRITERION_ROW + 1 + len(self._model_fields)
        question, name = self._add_row(grid_row, words, "", DEFAULT_MODEL)
        suggested_tag = label("", Tone.ACCENT, scale=0.85, wrap=False)
        self._grid.addWidget(suggested_tag, grid_row, 1)
        name.textEdited.connect(suggested_tag.clear)
        name.textEdited.connect(lambda: self.model_typed.emit())
        self._model_fields[table.name] = _ModelField(table.title, name, suggested_tag)
        self._model_widgets += [question, suggested_tag, name]

    def _add_row(self, grid_row: int, words: str, text: str, default: str) -> tuple[QLabel, QLineEdit]:
        question = label(words)
        name = field(words, text, default)
        name.setFixedWidth(name.fontMetrics().averageCharWidth() * ANSWER_WIDTH)
        self._grid.addWidget(question, grid_row, 0)
        self._grid.addWidget(name, grid_row, 2)
        return question, name
