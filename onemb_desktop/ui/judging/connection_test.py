"""The Test connection button."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.calls import ConnectionTest
from onemb_desktop.domain.judging.judges import JudgeConfig
from onemb_desktop.domain.judging.runs import Control
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.configs import check_endpoint_allowed, shipped_templates
from onemb_desktop.operations.judging.trying_out import try_connection
from onemb_desktop.summaries.judging import judges as told
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.model_form import ModelForm, keep_key
from onemb_desktop.ui.widgets.basics import button, label, row, tell
from onemb_desktop.ui.widgets.dialogs import ask, wait_for
from onemb_desktop.ui.workspace import Workspace


def connection_test(
    fields: ModelForm, workspace: Workspace, configured: Callable[[], JudgeConfig] | None = None
) -> QBoxLayout:
    """Lists the server's models into the form and tries one verdict, by the standard prompt unless one is given."""
    outcome = label()

    def attempt() -> ConnectionTest | None:
        config = configured() if configured else JudgeConfig(fields.model(), *shipped_templates()["criterion"])
        check_endpoint_allowed(workspace.project, endpoint := config.model.endpoint)
        if not endpoint.is_local and ask(fields, told.disclosure(endpoint, {"example"}), tr("Send")) is None:
            return None
        keep_key(fields, fields.key, endpoint)
        control = Control()
        job = workspace.job(lambda project: try_connection(project, config, control))
        return wait_for(fields, tr("Testing the connection"), lambda _: job(), cancel=control.aborted)

    def test() -> None:
        try:
            result = attempt()
        except OnembError as error:
            result = ConnectionTest([], None, str(error))
        if result is None:
            return
        if result.models:
            fields.offer(result.models)
        failed = not result.worked and bool(result.verdict or result.problem)
        tell(outcome, told.trial(result), Tone.GOOD if result.worked else Tone.BAD if failed else Tone.PLAIN)

    layout = row(button(tr("Test connection"), test), outcome)
    layout.setStretch(1, 1)
    return layout
