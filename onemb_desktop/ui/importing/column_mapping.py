"""Where the user says what one table's columns and words mean."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing import mapping
from onemb_desktop.domain.importing.mapping import SheetView
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations.importing.mappings import FIELDS
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import Elided, button, card, column, field, label, refill, select

_MOST_COLUMNS = 200
_BY_MODEL = "models"
Options = Sequence[tuple[str, str]]


def _roles() -> list[tuple[str, str]]:
    named = {
        mapping.EXPERT: tr("An expert's marks"),
        mapping.JUDGE: tr("An LLM judge's verdicts"),
        mapping.MODEL_MARKS: tr("Marks for one model"),
        mapping.CRITERION_MARKS: tr("Marks on one criterion"),
        mapping.MODEL_RESPONSE: tr("One model's responses"),
        mapping.IGNORE: tr("Leave this column out"),
        "task": tr("The task's id"),
        "title": tr("The task's title"),
        "prompt": tr("The prompt"),
        "domain": tr("The domain"),
        "criterion": tr("The criterion's id"),
        "criterion_text": tr("The criterion's wording"),
        "weight": tr("The criterion's weight"),
        "model": tr("The model's name"),
        "response": tr("The response"),
        "mark": tr("The mark"),
        "rater": tr("The rater's name"),
        "rater_kind": tr("Whether expert or judge"),
        "note": tr("A note on the mark"),
        "hours": tr("Hours of work"),
    }
    others = [(name.replace("_", " ").capitalize(), name) for name in FIELDS if name not in named]
    return [(text, role) for role, text in named.items()] + others


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the list must not change an answer."""
        event.ignore()


class ColumnMapping(QWidget):
    """It starts from the proposals, each marked as one. `mapping` is what it shows."""

    changed = Signal()
    forgotten = Signal()

    def __init__(self, sheet: mapping.SheetView) -> None:
        super().__init__()
        self.mapping = replace(sheet.mapping, columns=dict(sheet.mapping.columns), words=dict(sheet.mapping.words))
        self._known = sheet.known
        self._models: dict[str, tuple[str, QLineEdit, QLabel]] = {}
        self._boxes: dict[tuple[str, str], QComboBox] = {}
        self._names: dict[str, QLineEdit] = {}
        self._columns, self._words, self._questions, self._defaults = (QGridLayout() for _ in range(4))
        for grid in (self._columns, self._words, self._defaults):
            grid.setColumnStretch(0, 1)
            grid.setHorizontalSpacing(12)
        forget = [button(tr("Start afresh"), self.forgotten.emit, "link")] * sheet.remembered
        recalled = [label(tr("Remembered from an earlier file with these columns."), Tone.ACCENT)] * sheet.remembered
        self._cards = {
            self._questions: card(self._questions),
            self._columns: card(*recalled, self._columns, title=tr("What does each column hold?"), actions=forget),
            self._words: card(self._words, title=tr("What do these words mean?")),
            self._defaults: card(self._defaults, title=tr("The sheet does not say")),
        }
        self.setLayout(column(*self._cards.values(), None))
        for header in list(sheet.examples)[:_MOST_COLUMNS]:
            self._add_column(sheet, header)

    @property
    def models(self) -> dict[str, str]:
        """By each table's name, the model typed for it."""
        return {table: text for table, (_, name, _) in self._models.items() if (text := name.text().strip())}

    def suggest_models(self, tables: Collection[str]) -> bool:
        """Call each one's model by the table's title. False if that changes nothing."""
        before = self.models
        for table, (title, name, state) in self._models.items():
            if table in tables and table not in before and not name.isModified():
                name.setText(title)
                state.setText(tr("suggested"))
        return self.models != before

    def unanswered(self) -> list[QComboBox]:
        return [box for box in self._boxes.values() if box.currentData() is None]

    def _box(self, slot: tuple[str, str], name: str, options: Options, value: str | None) -> QComboBox:
        box = self._boxes[slot] = _Choice()
        box.setAccessibleName(name)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.setMaxVisibleItems(20)
        box.setPlaceholderText(tr("Choose…"))
        refill(box, options)
        if value is None:
            box.setCurrentIndex(-1)
        else:
            select(box, value)
        return box

    def _line(self, grid: QGridLayout, name: str, about: str, box: QComboBox, *, proposed: bool) -> int:
        at = grid.rowCount()
        asked = box.currentData() is None
        words = tr("needs an answer") if asked else tr("suggested") * proposed
        state = label(words, Tone.BAD if asked else Tone.ACCENT, scale=0.85, wrap=False)
        box.currentIndexChanged.connect(state.hide)
        box.setFixedWidth(box.fontMetrics().averageCharWidth() * 33)
        grid.addLayout(column(Elided(name, bold=True), Elided(about, Tone.MUTED, scale=0.85), spacing=0), at, 0)
        grid.addWidget(state, at, 1)
        grid.addWidget(box, at, 2)
        return at

    def _add_column(self, sheet: mapping.SheetView, header: str) -> None:
        proposed = header in sheet.proposed
        role = (sheet.proposed[header] or None) if proposed else (sheet.known | sheet.mapping.columns).get(header, "")
        options, given = _roles(), ""
        if header not in sheet.known and not proposed:
            options.insert(0, (tr("Keep it, unused"), ""))
        if proposed and role:
            self.mapping.columns[header] = role
        if role and len(kinds := mapping.parts(role)) == 1:
            ((role, given),) = kinds.items()
        elif role:
            options.insert(0, (role, role))
        box = self._box(("column", header), header, options, role)
        at = self._line(self._columns, header, ", ".join(sheet.examples[header]), box, proposed=proposed)
        name = self._names[header] = field(tr("Name for {column}", column=header), given)
        name.setPlaceholderText(tr("Name, if not {name}", name=quoted(header, 16)))
        name.setFixedWidth(box.width())
        self._columns.addWidget(name, at + 1, 2)
        name.setVisible(role in mapping.WIDE_ROLES)
        box.currentIndexChanged.connect(partial(self._set_column, header))
        name.textEdited.connect(partial(self._set_column, header))

    def _set_column(self, header: str, _: object) -> None:
        role, name = self._boxes["column", header].currentData(), self._names[header]
        name.setVisible(role in mapping.WIDE_ROLES)
        if role in mapping.WIDE_ROLES and name.text().strip():
            role += f":{name.text().strip()}"
        if role:
            self.mapping.columns[header] = role
        else:
            self.mapping.columns.pop(header, None)
        self.changed.emit()

    def update_from(self, sheet: mapping.SheetView, *, several: bool, contradicted: bool) -> None:
        """Add the questions that the latest reading raises. Tables that contradict each other correct nothing."""
        for header in sheet.proposed.keys() & self._names.keys() - self.mapping.columns.keys():
            if (box := self._boxes["column", header]).currentData() is not None:
                # Once other columns are marks, this one looks like marks too, so it can no longer just be kept.
                box.blockSignals(True)
                box.setCurrentIndex(-1)
                box.blockSignals(False)
        for word, cells in sheet.words.items():
            if ("word", word) not in self._boxes:
                self._add_word(sheet, word, cells)
        if sheet.on_penalty and ("ask", "pass") not in self._boxes:
            question = tr(
                "Some criteria are penalties, such as {name}. What does “pass” or “met” mean on those?",
                name=quoted(sheet.on_penalty),
            )
            answers = (
                (tr("The response is free of the fault"), mapping.PassMeans.AVOIDED.value),
                (tr("The response has the fault"), mapping.PassMeans.PRESENT.value),
            )
            box = self._ask("pass", question, answers, self.mapping.pass_means)
            box.currentIndexChanged.connect(lambda: self._set(pass_means=mapping.PassMeans(self._answer("pass"))))
        if sheet.ids_clash and ("ask", "ids") not in self._boxes:
            items = [(tr("Other items that are numbered alike"), mapping.Ids.SEPARATE.value)]
            if not contradicted:
                items.insert(0, (tr("The same items: these marks correct those"), mapping.Ids.SAME.value))
            elif "model" in sheet.lacks:
                items.append((tr("The same items, with a table for each model"), _BY_MODEL))
            box = self._ask("ids", tr("These ids already have different marks. Which items are they?"), items, None)
            box.currentIndexChanged.connect(self._set_ids)
        self._show_defaults(sheet, several=several)
        for grid, shown in self._cards.items():
            shown.setVisible(grid.count() > 0)
        self._cards[self._defaults].setVisible(bool({"model", "criterion"} & set(sheet.lacks)))

    def _set_ids(self) -> None:
        if (answer := self._answer("ids")) == _BY_MODEL:
            self.suggest_models(self._models)
            answer = mapping.Ids.SAME
        else:
            for _, name, state in self._models.values():
                if state.text():
                    name.clear()
                    state.clear()
        self._set(ids=mapping.Ids(answer))

    def _answer(self, topic: str) -> str:
        return str(self._boxes["ask", topic].currentData())

    def _ask(self, topic: str, question: str, answers: Options, value: str | None) -> QComboBox:
        box = self._box(("ask", topic), question, answers, value)
        self._questions.addWidget(label(question, bold=True), self._questions.rowCount(), 0)
        self._questions.addWidget(box, self._questions.rowCount(), 0)
        return box

    def _set(self, **said: object) -> None:
        self.mapping = replace(self.mapping, **said)  # type: ignore[arg-type]
        self.changed.emit()

    def _add_word(self, sheet: mapping.SheetView, word: str, cells: int) -> None:
        texts = tr("Yes"), tr("No"), tr("Unsure"), tr("The judge gave no verdict"), tr("No mark: skip the cell")
        meaning = self.mapping.words.get(word.casefold()) or sheet.proposed_words.get(word) or None
        box = self._box(("word", word), word, list(zip(texts, mapping.MEANINGS, strict=True)), meaning)
        about = trn("in {n} cell", "in {n} cells", cells)
        self._line(self._words, word, about, box, proposed=word in sheet.proposed_words)
        if meaning:
            self.mapping.words[word.casefold()] = meaning
        box.currentIndexChanged.connect(
            lambda: self._set(words=self.mapping.words | {word.casefold(): box.currentData()})
        )

    def _show_defaults(self, sheet: mapping.SheetView, *, several: bool) -> None:
        if "criterion" in sheet.lacks and not self._defaults.itemAtPosition(0, 0):
            name = self._default(0, tr("On which criterion?"), self.mapping.criterion, mapping.DEFAULT_CRITERION)
            name.textEdited.connect(lambda text: self._set(criterion=text.strip()))
        if "model" in sheet.lacks and sheet.name not in self._models:
            title, at = sheet.title if isinstance(sheet, SheetView) else sheet.name, len(self._models) + 1
            asked = (
                tr("Which model was marked in {table}?", table=quoted(title))
                if several
                else tr("Which model was marked?")
            )
            name, state = (
                self._default(at, asked, "", mapping.DEFAULT_MODEL),
                label("", Tone.ACCENT, scale=0.85, wrap=False),
            )
            self._defaults.addWidget(state, at, 1)
            self._models[sheet.name] = title, name, state
            name.textEdited.connect(state.clear)
            name.textEdited.connect(lambda: self.changed.emit())
        for at, place in product(range(self._defaults.rowCount()), range(3)):
            if (item := self._defaults.itemAtPosition(at, place)) and (shown := item.widget()):
                shown.setVisible(("model" if at else "criterion") in sheet.lacks)

    def _default(self, at: int, question: str, given: str, default: str) -> QLineEdit:
        name = field(question, given, default)
        name.setFixedWidth(name.fontMetrics().averageCharWidth() * 33)
        self._defaults.addWidget(label(question), at, 0)
        self._defaults.addWidget(name, at, 2)
        return name
