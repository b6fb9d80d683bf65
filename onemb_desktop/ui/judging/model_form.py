"""The fields that say which model to call, and what it costs."""

from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import EFFORTS, OWN_ADDRESSES, PRESETS, Endpoint, Model, Prices, Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.ui.judging.key_and_prices import PriceFields, key_field
from onemb_desktop.ui.judging.typed_numbers import typed_count, typed_number
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import form
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import row


class _Server(NamedTuple):
    name: str
    provider: Provider
    address: str
    """Empty where the user must give it."""


def _servers_on_offer() -> list[_Server]:
    return [
        *(_Server(name, Provider.OPENAI, address) for name, address in PRESETS.items()),
        _Server("OpenAI", Provider.OPENAI, OWN_ADDRESSES[Provider.OPENAI]),
        _Server("Anthropic", Provider.ANTHROPIC, OWN_ADDRESSES[Provider.ANTHROPIC]),
        _Server(tr("Another server like OpenAI's"), Provider.OPENAI, ""),
        _Server(tr("Another server like Anthropic's"), Provider.ANTHROPIC, ""),
    ]


def _number_text(value: float | None) -> str:
    return "" if value is None else f"{value:.10g}"


class ModelForm(QWidget):
    def __init__(self, max_tokens: int, model: Model | None = None, prices: Prices | None = None) -> None:
        """Make the form, filled in from `model`. With none, `max_tokens` is the longest reply to suggest."""
        super().__init__()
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
        self.temperature = field(tr("Temperature"), placeholder=tr("The model's own"))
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

    def _chosen_server(self) -> _Server:
        return self._servers[self.server.currentIndex()]

    def _fill_in_server(self) -> None:
        server = self._chosen_server()
        self.address.setText(server.address)
        self.key.clear()  # a key typed for one server must not go to another
        self.context.setText(_number_text(Endpoint(server.provider, server.address).usual_context))

    def _fill_in_model(self, model: Model) -> None:
        endpoint = model.endpoint
        first_that_fits = next(
            index
            for index, server in enumerate(self._servers)
            if server.provider is endpoint.provider and server.address in (endpoint.address, "")
        )
        self.server.setCurrentIndex(first_that_fits)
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
