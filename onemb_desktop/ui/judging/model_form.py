"""The fields that say which model to call, and what it costs."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import EFFORTS, Model, Prices
from onemb_desktop.domain.judging.servers import AZURE, SERVERS, Endpoint, Provider, Server
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.prices import Prefill, prefill_for
from onemb_desktop.ui.judging.key_and_prices import PriceFields, key_field
from onemb_desktop.ui.judging.typed_numbers import typed_count, typed_number
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import form
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.workspace import Workspace

_TYPING_MS = 400
_AZURE_ADDRESS = "https://NAME.openai.azure.com/openai/deployments/DEPLOYMENT?api-version=…"


def _servers_on_offer() -> list[Server]:
    return [
        *SERVERS,
        Server(tr("Another server like OpenAI's"), "", Provider.OPENAI),
        Server(tr("Another server like Anthropic's"), "", Provider.ANTHROPIC),
    ]


def _number_text(value: float | None) -> str:
    return "" if value is None else f"{value:.10g}"


class ModelForm(QWidget):
    def __init__(
        self, workspace: Workspace, max_tokens: int, model: Model | None = None, prices: Prices | None = None
    ) -> None:
        """Make the form, filled in from `model`. With none, `max_tokens` is the longest reply to suggest."""
        super().__init__()
        self._workspace = workspace
        self._has_listed_context = False
        self._servers = _servers_on_offer()
        self.server = choice(tr("Server"), ((server.name, index) for index, server in enumerate(self._servers)))
        self.address = field(tr("Address"), placeholder="https://…")
        self.key = key_field()
        self.name = choice(tr("Model"))
        self.name.setEditable(True)
        self.name.setCompleter(None)  # type: ignore[arg-type]
        self.name.setMaximumWidth(2000)
        efforts = [(tr("The model's own"), None), *((effort, effort) for effort in EFFORTS)]
        self.effort = choice(tr("Reasoning effort"), efforts)
        self.temperature = field(tr("Temperature"), placeholder=tr("The server's own"))
        self.max_tokens = field(tr("Longest reply"), str(max_tokens))
        self.max_tokens.setToolTip(tip(tr("In tokens, reasoning included.")))
        self.context = field(tr("Context size"), placeholder=tr("Not checked"))
        self.context.setToolTip(
            tip(tr("In tokens. Of files that do not fit, a judge is sent the best parts. Other text is never cut."))
        )
        self.price_fields = PriceFields(prices)
        self.setLayout(self._arrange_fields())
        self.server.currentIndexChanged.connect(self._fill_in_server)
        self._fill_in_server()
        if model:
            self._fill_in_model(model)
        self._typing_pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing_pause.timeout.connect(self._look_model_up)
        self.address.textChanged.connect(self._drop_prefill)
        self.name.currentTextChanged.connect(self._drop_prefill)

    def _arrange_fields(self) -> QFormLayout:
        layout = form(
            (tr("Server"), row(self.server, self.address)),
            (tr("Key"), self.key),
            (tr("Model"), self.name),
            (tr("Reasoning effort"), row(self.effort, label(tr("Temperature"), wrap=False), self.temperature)),
            (tr("Longest reply"), row(self.max_tokens, label(tr("Context size"), wrap=False), self.context)),
            (tr("Prices"), self.price_fields),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        return layout

    def _chosen_server(self) -> Server:
        return self._servers[self.server.currentIndex()]

    def _fill_in_server(self) -> None:
        server = self._chosen_server()
        self.address.setText(server.address)
        self.key.clear()  # a key typed for one server must not go to another
        self.address.setPlaceholderText(_AZURE_ADDRESS if server is AZURE else "https://…")
        self.context.setText(_number_text(server.context_tokens))

    def _drop_prefill(self) -> None:
        """Empty what was filled in for another model, and look this one up once the typing pauses."""
        self.price_fields.prefill(None)
        self._workspace.worker.drop(self)
        self._typing_pause.start()

    def _look_model_up(self) -> None:
        with suppress(InputError):
            job = self._workspace.job(partial(prefill_for, model=self.model()))
            self._workspace.worker.start(job, self._take_prefill, self)

    def _take_prefill(self, future: Future[Prefill]) -> None:
        prefill = future.result()
        self.price_fields.prefill(prefill.prices, prefill.listing)
        if not self.context.isModified() and (prefill.context_tokens or self._has_listed_context):
            self.context.setText(_number_text(prefill.context_tokens))
        self._has_listed_context = prefill.context_tokens is not None

    def hideEvent(self, event: QHideEvent) -> None:
        self._typing_pause.stop()
        self._workspace.worker.drop(self)
        super().hideEvent(event)

    def _fill_in_model(self, model: Model) -> None:
        endpoint = model.endpoint
        same_protocol = [server for server in self._servers if server.provider is endpoint.provider]
        server = endpoint.server if endpoint.server in same_protocol else same_protocol[-1]
        self.server.setCurrentIndex(self._servers.index(server))
        self.address.setText(endpoint.address)
        self.name.setCurrentText(model.name)
        select(self.effort, model.effort)
        self.temperature.setText(_number_text(model.temperature))
        self.max_tokens.setText(_number_text(model.max_tokens))
        self.context.setText(_number_text(model.context_tokens))

    def offer_models(self, names: list[str]) -> None:
        """List these models to choose from. What was typed stays; failing that, an only model is chosen."""
        chosen = self.name.currentText()
        if not chosen and len(names) == 1:
            chosen = names[0]
        self.name.clear()
        self.name.addItems(names)
        self.name.setCurrentText(chosen)

    def model(self) -> Model:
        if not self.address.text().strip():
            raise InputError(tr("Give the server's address."))
        return Model(
            endpoint=Endpoint.at(self._chosen_server().provider, self.address.text()),
            name=self.name.currentText().strip(),
            max_tokens=typed_count(self.max_tokens) or 0,
            context_tokens=typed_count(self.context),
            temperature=typed_number(self.temperature),
            effort=self.effort.currentData(),
        )
