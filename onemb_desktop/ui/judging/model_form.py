"""The fields that say which model to call, and what it costs."""

from PySide6.QtWidgets import QLineEdit, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, quoted
from onemb_desktop.domain.judging.judges import EFFORTS, OWN_ADDRESSES, PRESETS, Endpoint, Model, Prices, Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import SIGNS
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.judging.judges import repricing
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.text.numbers import number
from onemb_desktop.ui.widgets.basics import choice, column, field, label, row, secret_field, select, tip
from onemb_desktop.ui.widgets.dialogs import ask, form, wait_for


def typed_number(box: QLineEdit) -> float | None:
    try:
        return float(number(box.text())) if box.text().strip() else None
    except InputError as error:
        raise InputError(f"{box.accessibleName()}: {error}") from error


def typed_count(box: QLineEdit) -> int | None:
    if (value := typed_number(box)) is not None and value != int(value):
        raise InputError(f"{box.accessibleName()}: " + tr("{value} is not a whole number.", value=quoted(box.text())))
    return None if value is None else int(value)


def key_field() -> QLineEdit:
    box = secret_field(tr("Key"))
    box.setPlaceholderText(tr("Leave empty to keep the saved key, or if none is needed"))
    return box


def keep_key(parent: QWidget, box: QLineEdit, endpoint: Endpoint) -> None:
    if key := box.text().strip():
        kept = wait_for(parent, tr("Saving the key"), lambda _: keys.set_key(endpoint, key))
        box.clear()
        box.setPlaceholderText(tr("Saved") if kept else tr("Kept until onemb closes"))
        if not kept:
            ask(parent, tr("This computer has no keyring, so the key is kept only until onemb closes."))


def confirm_prices(
    parent: QWidget, project: OpenProject, model: Model, prices: Prices | None, besides: str = ""
) -> None:
    if (text := repricing(judges_repriced_by(project, model, prices, besides))) and ask(
        parent, text, tr("Continue")
    ) is None:
        raise CancelledError


class PriceFields(QWidget):
    def __init__(self, prices: Prices | None) -> None:
        super().__init__()
        amounts = (prices.input, prices.cached, prices.output) if prices else ("", "", "")
        names = tr("Input"), tr("Cached input"), tr("Output")
        self.boxes = [field(name, str(amount), name) for name, amount in zip(names, amounts, strict=True)]
        self.currency = choice(tr("Currency"), ((code, code) for code in SIGNS))
        self.currency.setEditable(True)
        self.currency.setCurrentText(prices.currency if prices else "USD")
        hint = label(
            tr("Per million tokens: input, cached input and output. Needed for costs and budgets."),
            Tone.MUTED,
            scale=0.88,
            wrap=False,
        )
        self.setLayout(column(row(*self.boxes, self.currency, spacing=6), hint, spacing=2))

    def prices(self) -> Prices | None:
        fresh, cached, output = (box.text() for box in self.boxes)
        return parse_prices(fresh, cached, output, self.currency.currentText())


class ModelForm(QWidget):
    def __init__(self, model: Model | None, prices: Prices | None, max_tokens: int) -> None:
        super().__init__()
        self._servers = [
            *((name, Provider.OPENAI, address) for name, address in PRESETS.items()),
            ("OpenAI", Provider.OPENAI, OWN_ADDRESSES[Provider.OPENAI]),
            ("Anthropic", Provider.ANTHROPIC, OWN_ADDRESSES[Provider.ANTHROPIC]),
            (tr("Another server like OpenAI's"), Provider.OPENAI, ""),
            (tr("Another server like Anthropic's"), Provider.ANTHROPIC, ""),
        ]
        self.server = choice(tr("Server"), ((name, n) for n, (name, _, _) in enumerate(self._servers)))
        self.address, self.key = field(tr("Address"), placeholder="https://…"), key_field()
        self.name = choice(tr("Model"))
        self.name.setEditable(True)
        self.name.setCompleter(None)  # type: ignore[arg-type]
        self.name.setMaximumWidth(2000)
        self.effort = choice(
            tr("Reasoning effort"), [(tr("The model's own"), None), *((level, level) for level in EFFORTS)]
        )
        self.temperature = field(tr("Temperature"), placeholder=tr("The model's own"))
        self.max_tokens = field(tr("Longest reply"), str(max_tokens))
        self.max_tokens.setToolTip(tip(tr("In tokens, reasoning included.")))
        self.context = field(tr("Context size"), placeholder=tr("Not checked"))
        self.context.setToolTip(tip(tr("In tokens. Anything that may not fit is not sent, and is never cut.")))
        self.price_fields = PriceFields(prices)
        self.setLayout(
            form(
                (tr("Server"), row(self.server, self.address)),
                (tr("Key"), self.key),
                (tr("Model"), self.name),
                (tr("Reasoning effort"), row(self.effort, label(tr("Temperature"), wrap=False), self.temperature)),
                (tr("Longest reply"), row(self.max_tokens, label(tr("Context size"), wrap=False), self.context)),
                (tr("Prices"), self.price_fields),
            )
        )
        self.layout().setContentsMargins(0, 0, 0, 0)  # type: ignore[union-attr]
        self.server.currentIndexChanged.connect(self._server_chosen)
        self._server_chosen()
        if model:
            self._show(model)

    def _server_chosen(self) -> None:
        _, provider, address = self._servers[self.server.currentIndex()]
        self.address.setText(address)
        self.key.clear()  # a key typed for one server must not go to another
        self.context.setText(str(Endpoint(provider, address).usual_context or ""))

    def _show(self, model: Model) -> None:
        where = model.endpoint
        fitting = [
            n
            for n, (_, provider, address) in enumerate(self._servers)
            if provider is where.provider and address in (where.address, "")
        ]
        self.server.setCurrentIndex(fitting[0])
        self.address.setText(where.address)
        self.name.setCurrentText(model.name)
        select(self.effort, model.effort)
        for box, value in (
            (self.temperature, model.temperature),
            (self.max_tokens, model.max_tokens),
            (self.context, model.context_tokens),
        ):
            box.setText("" if value is None else f"{value:.10g}")

    def offer(self, names: list[str]) -> None:
        typed = self.name.currentText()
        self.name.clear()
        self.name.addItems(names)
        self.name.setCurrentText(typed or (names[0] if len(names) == 1 else ""))

    def model(self) -> Model:
        if not self.address.text().strip():
            raise InputError(tr("Give the server's address."))
        endpoint = Endpoint.at(self._servers[self.server.currentIndex()][1], self.address.text())
        limits = typed_count(self.max_tokens) or 0, typed_count(self.context)
        return Model(
            endpoint,
            self.name.currentText().strip(),
            *limits,
            typed_number(self.temperature),
            self.effort.currentData(),
        )
