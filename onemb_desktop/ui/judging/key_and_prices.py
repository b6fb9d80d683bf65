"""The fields for a model's key and prices, and the dialogs that change them for a judge."""

from PySide6.QtWidgets import QLineEdit, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.judging.judges import JudgeConfig, Listing, Model, Prices
from onemb_desktop.domain.judging.servers import Endpoint
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import SIGNS
from onemb_desktop.operations.judging.judges import state_cost
from onemb_desktop.operations.judging.keys import remove_key, set_key
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices, set_prices
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.judging.judges import describe_listing, repricing_warning
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, choice, field, secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, row
from onemb_desktop.ui.widgets.waiting import wait_for


def key_field() -> QLineEdit:
    box = secret_field(tr("Key"))
    box.setPlaceholderText(tr("Leave empty to keep the saved key, or if none is needed"))
    return box


def save_typed_key(parent: QWidget, box: QLineEdit, endpoint: Endpoint) -> None:
    """Keep the key in this field, if there is one, and clear the field."""
    key = box.text().strip()
    if not key:
        return
    in_keyring = wait_for(parent, tr("Saving the key"), lambda _: set_key(endpoint, key))
    box.clear()
    box.setPlaceholderText(tr("Saved") if in_keyring else tr("Kept until onemb closes"))
    if not in_keyring:
        ask(parent, tr("This computer has no keyring, so the key is kept only until onemb closes."))


class PriceFields(QWidget):
    def __init__(self, prices: Prices | None) -> None:
        super().__init__()
        self.input = field(tr("Input"))
        self.cached = field(tr("Cached input"))
        self.cache_write = field(tr("Cache write"), placeholder=tr("1.25 × input"))
        self.output = field(tr("Output"))
        self.currency = choice(tr("Currency"), ((code, code) for code in SIGNS))
        self.currency.setEditable(True)
        self.currency.setMinimumContentsLength(5)
        self.hint = label(tone=Tone.MUTED, scale=0.88)
        self._fields = (self.input, self.cached, self.cache_write, self.output)
        captioned = [
            column(label(box.accessibleName(), Tone.MUTED, scale=0.85, wrap=False), box, spacing=1)
            for box in (*self._fields, self.currency)
        ]
        self.setLayout(column(row(*captioned, spacing=6), self.hint, spacing=2))
        self.prefill(prices)

    def prefill(self, prices: Prices | None, listing: Listing | None = None) -> None:
        """Show these prices or none, unless the user has typed any."""
        if any(box.isModified() and box.text() for box in self._fields):
            return
        values = (prices.input, prices.cached, prices.cache_write, prices.output) if prices else (None,) * 4
        for box, value in zip(self._fields, values, strict=True):
            box.setText("" if value is None else f"{value:f}")
        self.currency.setCurrentText(prices.currency if prices else "USD")
        about = describe_listing(listing) if listing else tr("Needed for costs and budgets.")
        self.hint.setText(f"{tr('Per million tokens.')} {about}")

    def prices(self) -> Prices | None:
        currency = self.currency.currentText()
        return parse_prices(
            self.input.text(), self.cached.text(), self.output.text(), currency, self.cache_write.text()
        )


def confirm_prices(
    parent: QWidget, project: OpenProject, model: Model, prices: Prices | None, besides: str = ""
) -> None:
    """Ask first where these prices would change those of other judges, and raise `CancelledError` on a no."""
    warning = repricing_warning(judges_repriced_by(project, model, prices, besides))
    if warning and ask(parent, warning, tr("Continue")) is None:
        raise CancelledError


def edit_key_and_prices(parent: QWidget, project: OpenProject, tally: JudgeTally) -> bool:
    """Change a judge's key and prices or, if it was imported, its stated cost. Return whether that was saved."""
    if not isinstance(tally.judge.config, JudgeConfig):
        return _edit_stated_cost(parent, project, tally.judge.name)
    model = tally.judge.config.model
    key = key_field()
    price_fields = PriceFields(tally.prices)

    def forget_key() -> None:
        wait_for(dialog, tr("Saving the key"), lambda _: remove_key(model.endpoint))
        key.setPlaceholderText(tr("No key is saved"))

    def submit() -> None:
        prices = price_fields.prices()
        confirm_prices(dialog, project, model, prices, besides=tally.judge.name)
        save_typed_key(dialog, key, model.endpoint)
        if prices:
            set_prices(project, model, prices)

    about = tr(
        "The key is for {address}, and stays out of the project. New prices apply to calls from now on.",
        address=model.endpoint.address,
    )
    rows = form((tr("Key"), row(key, button(tr("Forget the key"), forget_key, "link"))), (tr("Prices"), price_fields))
    dialog = FormDialog(parent, tr("Key and prices"), label(about, Tone.MUTED), rows, verb=tr("Save"), submit=submit)
    dialog.setMinimumWidth(720)
    return dialog.run()


def _edit_stated_cost(parent: QWidget, project: OpenProject, judge_name: str) -> bool:
    amount = field(tr("Cost per 1,000"))
    currency = field(tr("Currency"), "USD")

    def submit() -> None:
        state_cost(project, judge_name, amount.text(), currency.text())

    rows = form((tr("Cost per 1,000"), amount), (tr("Currency"), currency))
    return FormDialog(parent, tr("What did its verdicts cost?"), rows, verb=tr("Save"), submit=submit).run()
