"""The dialog that defines a judge."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFrame, QTabWidget, QWidget

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.judges import JUDGE_MAX_TOKENS, JudgeConfig, Prices
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.configs import check_judge, parse_efforts, shipped_templates
from onemb_desktop.operations.judging.judges import add_judge
from onemb_desktop.operations.judging.prices import set_prices
from onemb_desktop.operations.judging.trying_out import preview_request
from onemb_desktop.summaries.judging.calls import format_request
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.connection_test import connection_test_row
from onemb_desktop.ui.judging.examples import ExampleList
from onemb_desktop.ui.judging.key_and_prices import confirm_prices, save_typed_key
from onemb_desktop.ui.judging.model_form import ModelForm
from onemb_desktop.ui.widgets.controls import button, choice, field, paragraph_field, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, may_discard, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_TAB_MARGINS = (12, 12)


def _prompt_kinds() -> list[tuple[str, str]]:
    """List the ways to ask, each as its title and the name of its shipped template."""
    return [
        (tr("One criterion per call"), "criterion"),
        (tr("One criterion, without the task's prompt"), "criterion-no-prompt"),
        (tr("The whole rubric in one call"), "rubric"),
        (tr("One leaf of a tree, with ten files"), "tree"),
    ]


class JudgeDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, like: JudgeTally | None, title: str = "") -> None:
        """Make the dialog, filled in from the judge that the new one is to be `like`, if there is one."""
        self._workspace = workspace
        self._parent_judge = like.judge.id if like else None
        self._parent_config = like.judge.config if like and isinstance(like.judge.config, JudgeConfig) else None
        self._templates = shipped_templates()
        self._preview_position = 0

        self.name = field(tr("Name"), placeholder=tr("What to call this judge in results"))
        self.model = ModelForm(
            workspace,
            JUDGE_MAX_TOKENS,
            model=self._parent_config.model if self._parent_config else None,
            prices=like.prices if like else None,
        )
        self.sees_pictures = QCheckBox(tr("This model sees pictures: send it pictures and scanned pages"))
        self.kind = choice(tr("How to ask"), _prompt_kinds())
        self.kind.setMaximumWidth(2000)
        self.template = paragraph_field(tr("Prompt"), self._templates["criterion"].text)
        efforts_hint = tr("For example: Law = high; Factual Information = low")
        self.efforts = field(tr("Effort by domain or type"), placeholder=efforts_hint)
        self.guidance = paragraph_field(tr("Guidance"), placeholder=tr("What the judge should know or do differently"))
        self.examples = ExampleList(tr("There are no examples. Improving a judge makes them from its errors."))
        self.preview = paragraph_field(tr("Preview"))
        self.preview.setReadOnly(True)
        if self._parent_config:
            self._fill_in_prompt(self._parent_config)
        self._accepted_kind = self.kind.currentData()
        self._words_as_opened = self._words()

        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Parts of the judge"))
        self.tabs.addTab(self._model_tab(), tr("Model"))
        self.tabs.addTab(self._prompt_tab(), tr("Prompt"))
        self.tabs.addTab(frame(column(self.guidance, self.examples, margins=_TAB_MARGINS)), tr("Guidance and examples"))
        self.tabs.addTab(self._preview_tab(), tr("Preview"))
        self._name_row = form((tr("Name"), self.name))
        if not title:
            title = tr("A new judge like {name}", name=like.judge.name) if like else tr("Add a judge")
        super().__init__(parent, title, self._name_row, self.tabs, verb=tr("Add"), submit=self._save)
        self.kind.activated.connect(self._change_kind)
        self.tabs.currentChanged.connect(self._show_preview)
        resize_within_screen(self, 820, 570)
        self.name.setFocus()

    def _model_tab(self) -> QFrame:
        test = connection_test_row(self.model, self._workspace, self._typed_config)
        return frame(column(self.model, self.sees_pictures, test, None, margins=_TAB_MARGINS))

    def _prompt_tab(self) -> QFrame:
        slots = tr(
            "Words in double braces are filled in: {slots}. Keep the criterion last, so that the rest can be cached.",
            slots="{{prompt}} {{reference_answer}} {{response}} {{ancestors}} {{criterion}} {{rubric}}",
        )
        layout = column(
            form((tr("How to ask"), self.kind)),
            self.template,
            label(slots, Tone.MUTED, scale=0.88),
            form((tr("Effort by domain or type"), self.efforts)),
            margins=_TAB_MARGINS,
        )
        return frame(layout)

    def _preview_tab(self) -> QFrame:
        heading = row(
            label(tr("This is exactly what is sent."), Tone.MUTED, wrap=False),
            None,
            button(tr("Next example"), self._show_next_preview),
        )
        return frame(column(heading, self.preview, margins=_TAB_MARGINS))

    def _fill_in_prompt(self, config: JudgeConfig) -> None:
        select(self.kind, self._kind_of(config))
        self.template.setPlainText(config.template)
        self.guidance.setPlainText(config.guidance)
        self.examples.show_examples(config.examples)
        self.sees_pictures.setChecked(config.sees_pictures)
        self.efforts.setText("; ".join(f"{name} = {effort}" for name, effort in config.efforts.items()))

    def _kind_of(self, config: JudgeConfig) -> str:
        """Name the shipped template that a judge uses or, if it has its own, the first of the same mode."""
        same_mode = [kind for kind, template in self._templates.items() if template.mode is config.mode]
        for kind in same_mode:
            if self._templates[kind].text == config.template:
                return kind
        return same_mode[0]

    def _change_kind(self) -> None:
        """Put in the chosen kind's template. If the user would rather keep their own wording, undo the choice."""
        edited = all(template.text != self.template.toPlainText() for template in self._templates.values())
        if self.kind.currentData() != self._accepted_kind and (not edited or may_discard(self)):
            self._accepted_kind = self.kind.currentData()
            self.template.setPlainText(self._templates[self._accepted_kind].text)
        select(self.kind, self._accepted_kind)

    def _words(self) -> tuple[object, ...]:
        return self.template.toPlainText(), self.guidance.toPlainText(), self.examples.examples

    def _typed_config(self) -> JudgeConfig:
        efforts = parse_efforts(self.efforts.text().replace("；", ";").split(";"))
        return JudgeConfig(
            model=self.model.model(),
            mode=self._templates[self._accepted_kind].mode,
            template=self.template.toPlainText(),
            efforts=efforts,
            guidance=self.guidance.toPlainText().strip(),
            examples=self.examples.examples,
            sees_pictures=self.sees_pictures.isChecked(),
        )

    def _show_next_preview(self) -> None:
        self._preview_position += 1
        self._show_preview()

    def _show_preview(self) -> None:
        """Build the preview off the main thread, since it may have documents to read."""
        if not self.tabs.currentWidget().isAncestorOf(self.preview):
            return
        try:
            build = partial(preview_request, config=self._typed_config(), position=self._preview_position)
        except OnembError as error:
            self.preview.setPlainText(str(error))
        else:
            self.preview.setPlainText(tr("Reading the project…"))
            self._workspace.worker.start(self._workspace.job(build), self._take_preview, self)

    def _take_preview(self, future: Future[dict[str, Any]]) -> None:
        try:
            self.preview.setPlainText(format_request(future.result()))
        except OnembError as error:
            self.preview.setPlainText(str(error))

    def done(self, result: int) -> None:
        self._workspace.worker.drop(self)
        super().done(result)

    def _save(self) -> None:
        project = self._workspace.project
        config = self._typed_config()
        prices = self.model.price_fields.prices()
        check_judge(config)
        confirm_prices(self, project, config.model, prices)
        save_typed_key(self, self.model.key, config.model.endpoint)
        self._keep(config, prices)

    def _keep(self, config: JudgeConfig, prices: Prices | None) -> None:
        name = self.name.text().strip() or config.model.name
        self.added = add_judge(self._workspace.project, name, config, prices, parent=self._parent_judge)

    def reject(self) -> None:
        if self._words() == self._words_as_opened or may_discard(self):
            super().reject()


class StartingPromptDialog(JudgeDialog):
    """Asks for the model and the prompt from which to improve an imported judge. It adds no judge."""

    def __init__(self, parent: QWidget, workspace: Workspace, judge: str) -> None:
        title = tr("{judge} was imported. Give it a model and a prompt to start from", judge=judge)
        super().__init__(parent, workspace, like=None, title=title)
        self._name_row.setRowVisible(self.name, False)
        self.confirm.setText(tr("Continue"))

    def _keep(self, config: JudgeConfig, prices: Prices | None) -> None:
        if prices:
            set_prices(self._workspace.project, config.model, prices)
        self.config = config
