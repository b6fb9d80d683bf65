"""The Test connection button."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.calls import ConnectionTest
from onemb_desktop.domain.judging.judges import JudgeConfig
from onemb_desktop.domain.judging.runs import Control
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.configs import shipped_templates
from onemb_desktop.operations.judging.trying_out import allowed_destination, try_connection
from onemb_desktop.summaries.judging.calls import describe_connection_test
from onemb_desktop.summaries.judging.runs import connection_test_disclosure
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.key_and_prices import save_typed_key
from onemb_desktop.ui.judging.model_form import ModelForm
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


def connection_test_row(
    model_form: ModelForm, workspace: Workspace, read_config: Callable[[], JudgeConfig] | None = None
) -> QBoxLayout:
    """Make a button that lists the server's models into the form and tries one verdict, with the outcome beside it.

    With no `read_config`, the verdict is asked for with the standard prompt.
    """
    outcome = label()

    def test_connection() -> None:
        try:
            config = read_config() if read_config else _standard_config(model_form)
            test = _ask_and_test(model_form, workspace, config)
        except OnembError as error:
            test = ConnectionTest(models=[], verdict=None, problem=str(error))
        if test is None:
            return
        if test.models:
            model_form.offer_models(test.models)
        set_text_or_hide(outcome, describe_connection_test(test), _tone_of(test))

    layout = row(button(tr("Test connection"), test_connection), outcome)
    layout.setStretchFactor(outcome, 1)
    return layout


def _standard_config(model_form: ModelForm) -> JudgeConfig:
    template = shipped_templates()["criterion"]
    return JudgeConfig(model_form.model(), template.mode, template.text)


def _ask_and_test(model_form: ModelForm, workspace: Workspace, config: JudgeConfig) -> ConnectionTest | None:
    """Test the connection. Return None if the user declines to send anything to a remote server."""
    destination = workspace.wait_for(
        model_form, tr("Testing the connection"), lambda project: allowed_destination(project, config.model)
    )
    if destination.is_remote and ask(model_form, connection_test_disclosure(destination, config), tr("Send")) is None:
        return None
    save_typed_key(model_form, model_form.key, config.model.endpoint)
    control = Control()
    job = workspace.job(lambda project: try_connection(project, config, control))
    return wait_for(model_form, tr("Testing the connection"), lambda _: job(), cancel=control.aborted)


def _tone_of(test: ConnectionTest) -> Tone:
    if test.worked:
        return Tone.GOOD
    only_listed_models = test.verdict is None and not test.problem
    return Tone.PLAIN if only_listed_models else Tone.BAD
