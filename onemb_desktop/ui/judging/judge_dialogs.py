"""The dialogs that define a judge or a panel, and that change a key or prices."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.judges import JudgeConfig, JudgeTally, Mode, PanelConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging import judges, keys
from onemb_desktop.operations.judging.configs import check_judge, parse_efforts, shipped_templates
from onemb_desktop.operations.judging.prices import set_prices
from onemb_desktop.operations.judging.trying_out import preview_request
from onemb_desktop.summaries.judging import judges as told
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.connection_test import connection_test
from onemb_desktop.ui.judging.model_form import ModelForm, PriceFields, confirm_prices, keep_key, key_field
from onemb_desktop.ui.widgets.basics import (
    button,
    choice,
    column,
    field,
    frame,
    label,
    paragraph_field,
    row,
    select,
)
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, may_discard, wait_for
from onemb_desktop.ui.workspace import Workspace


def _kinds() -> dict[str, str]:
    return {
        "criterion": tr("One criterion per call"),
        "criterion-no-prompt": tr("One criterion, without the task's prompt"),
        "rubric": tr("The whole rubric in one call"),
        "tree": tr("One leaf of a tree, with ten files"),
    }


class JudgeDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, like: JudgeTally | None) -> None:
        self._workspace, self._parent_judge = workspace, like.judge.id if like else None
        config = like.judge.config if like and isinstance(like.judge.config, JudgeConfig) else None
        self._lessons = (config.guidance, config.examples) if config else ("", ())
        self._templates, self._example = shipped_templates(), 0
        self.name = field(tr("Name"), placeholder=tr("What to call this judge in results"))
        self.model = ModelForm(config.model if config else None, like.prices if like else None, 4096)
        self.kind = choice(tr("How to ask"), ((title, name) for name, title in _kinds().items()))
        self.kind.setMaximumWidth(2000)
        self.template = paragraph_field(tr("Prompt"), config.template if config else self._templates["criterion"][1])
        rules = "; ".join(f"{name} = {effort}" for name, effort in config.efforts.items()) if config else ""
        self.efforts = field(
            tr("Effort by domain or type"), rules, tr("For example: Law = high; Factual Information = low")
        )
        if config:
            fitting = [name for name, (mode, _) in self._templates.items() if mode is config.mode]
            select(
                self.kind, next((name for name in fitting if self._templates[name][1] == config.template), fitting[0])
            )
        self._kind = self.kind.currentData()
        self.kind.activated.connect(self._kind_chosen)
        self.preview = paragraph_field(tr("Preview"))
        self.preview.setReadOnly(True)

        test = connection_test(self.model, workspace, self._config)
        slots = tr(
            "Words in double braces are filled in: {slots}. Keep the criterion last, so that the rest can be cached.",
            slots="{{prompt}} {{reference_answer}} {{response}} {{ancestors}} {{criterion}} {{rubric}}",
        )
        wording = column(
            form((tr("How to ask"), self.kind)),
            self.template,
            label(slots, Tone.MUTED, scale=0.88),
            form((tr("Effort by domain or type"), self.efforts)),
            margins=(12, 12),
        )
        exact = row(
            label(tr("This is exactly what is sent."), Tone.MUTED, wrap=False),
            None,
            button(tr("Next example"), partial(self._show_preview, 1)),
        )
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Parts of the judge"))
        self.tabs.addTab(frame(column(self.model, test, None, margins=(12, 12))), tr("Model"))
        self.tabs.addTab(frame(wording), tr("Prompt"))
        self.tabs.addTab(frame(column(exact, self.preview, margins=(12, 12))), tr("Preview"))
        self.tabs.currentChanged.connect(lambda _: self._show_preview(0))
        title = tr("A new judge like {name}", name=like.judge.name) if like else tr("Add a judge")
        super().__init__(parent, title, form((tr("Name"), self.name)), self.tabs, verb=tr("Add"), submit=self._save)
        self._first_template = self.template.toPlainText()
        self.resize(820, 570)
        self.name.setFocus()

    def _kind_chosen(self) -> None:
        edited = self.template.toPlainText() not in (text for _, text in self._templates.values())
        if self.kind.currentData() != self._kind and (not edited or may_discard(self)):
            self._kind = self.kind.currentData()
            self.template.setPlainText(self._templates[self._kind][1])
        select(self.kind, self._kind)

    def _config(self) -> JudgeConfig:
        mode: Mode = self._templates[self._kind][0]
        efforts = parse_efforts(self.efforts.text().replace("；", ";").split(";"))
        return JudgeConfig(self.model.model(), mode, self.template.toPlainText(), efforts, *self._lessons)

    def _show_preview(self, step: int) -> None:
        self._example += step
        try:
            text = told.request(preview_request(self._workspace.project, self._config(), self._example))
        except OnembError as error:
            text = str(error)
        self.preview.setPlainText(text)

    def _save(self) -> None:
        config, prices = self._config(), self.model.price_fields.prices()
        check_judge(config)
        confirm_prices(self, self._workspace.project, config.model, prices)
        keep_key(self, self.model.key, config.model.endpoint)
        self.added = judges.add_judge(
            self._workspace.project, self.name.text().strip() or config.model.name, config, prices, self._parent_judge
        )

    def reject(self) -> None:
        if self.template.toPlainText() == self._first_template or may_discard(self):
            super().reject()


def add_panel(parent: QWidget, workspace: Workspace, tallies: Sequence[JudgeTally]) -> bool:
    names = [one.judge.name for one in tallies if not isinstance(one.judge.config, PanelConfig)]
    name, members = field(tr("Name")), {one: QCheckBox(one.replace("&", "&&")) for one in names}
    arbiter = choice(tr("Arbiter"), [(tr("None: the majority decides"), None), *((one, one) for one in names)])

    def submit() -> None:
        judges.add_panel(
            workspace.project,
            name.text(),
            [one for one, box in members.items() if box.isChecked()],
            arbiter.currentData(),
        )

    about = label(
        tr(
            "A panel counts as a judge. Tick three or more for a majority, or two and choose an arbiter,"
            " which is called only where they differ."
        ),
        Tone.MUTED,
    )
    rows = form((tr("Name"), name), (tr("Judges"), column(*members.values(), spacing=6)), (tr("Arbiter"), arbiter))
    return FormDialog(parent, tr("Add a panel"), about, rows, verb=tr("Add"), submit=submit).run()


def _state_cost(parent: QWidget, workspace: Workspace, judge: str) -> bool:
    amount, currency = field(tr("Cost per 1,000")), field(tr("Currency"), "USD")

    def submit() -> None:
        judges.state_cost(workspace.project, judge, amount.text(), currency.text())

    rows = form((tr("Cost per 1,000"), amount), (tr("Currency"), currency))
    return FormDialog(parent, tr("What did its verdicts cost?"), rows, verb=tr("Save"), submit=submit).run()


def key_and_prices(parent: QWidget, workspace: Workspace, tally: JudgeTally) -> bool:
    if not isinstance(tally.judge.config, JudgeConfig):
        return _state_cost(parent, workspace, tally.judge.name)
    model = tally.judge.config.model
    key, fields = key_field(), PriceFields(tally.prices)

    def forget() -> None:
        wait_for(dialog, tr("Saving the key"), lambda _: keys.remove_key(model.endpoint))
        key.setPlaceholderText(tr("No key is saved"))

    def submit() -> None:
        prices = fields.prices()
        confirm_prices(dialog, workspace.project, model, prices, tally.judge.name)
        keep_key(dialog, key, model.endpoint)
        if prices:
            set_prices(workspace.project, model, prices)

    about = label(
        tr(
            "The key is for {address}, and stays out of the project. New prices apply to calls from now on.",
            address=model.endpoint.address,
        ),
        Tone.MUTED,
    )
    rows = form((tr("Key"), row(key, button(tr("Forget the key"), forget, "link"))), (tr("Prices"), fields))
    dialog = FormDialog(parent, tr("Key and prices"), about, rows, verb=tr("Save"), submit=submit)
    dialog.setMinimumWidth(720)
    return dialog.run()
