"""Typing a rate."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import SIGNS, Rate
from onemb_desktop.domain.value.rates import Wage
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.rates import add_wage, read_typed_wage
from onemb_desktop.summaries.value.rates import doubt_about_rate, rate_with_arithmetic
from onemb_desktop.summaries.value.wage_library import period_names
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row


class RateForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        optional = tr("Optional")
        self.occupation = field(tr("Occupation"))
        self.code = field(tr("Code"), placeholder=tr("Code (optional)"))
        self.wage = field(tr("Wage"))
        self.currency = choice(tr("Currency"), ((code, code) for code in SIGNS))
        self.currency.setEditable(True)
        self.per = choice(tr("Period"), ((name, per.value) for per, name in period_names().items()))
        self.benefits = QCheckBox(tr("This wage already includes benefits"))
        names = {"p25": tr("25th percentile"), "median": tr("Median"), "p75": tr("75th percentile")}
        self.percentiles = {statistic: field(name, placeholder=name) for statistic, name in names.items()}
        self.source = field(tr("Source"), placeholder=tr("Where the wage comes from"))
        self.region = field(tr("Region"), placeholder=optional)
        self.year = field(tr("Year"), placeholder=optional)
        self.code.setMaximumWidth(150)
        rows = form(
            (tr("Occupation"), row(self.occupation, self.code)),
            (tr("Wage"), row(self.wage, self.currency, self.per)),
            ("", self.benefits),
            (tr("Source"), self.source),
            (tr("Region"), self.region),
            (tr("Year"), self.year),
            (tr("If known"), row(*self.percentiles.values())),
        )
        rows.setContentsMargins(0, 0, 0, 0)
        self.setLayout(rows)
        for box in (
            self.occupation,
            self.code,
            self.wage,
            self.source,
            self.region,
            self.year,
            *self.percentiles.values(),
        ):
            box.textChanged.connect(self.edited)
        for signal in (self.currency.currentTextChanged, self.per.currentIndexChanged, self.benefits.toggled):
            signal.connect(self.edited)

    def set_currency(self, currency: str) -> None:
        """Show a currency, whether or not it is among those offered."""
        select(self.currency, currency)
        self.currency.setCurrentText(currency)

    def typed_wage(self) -> Wage:
        return read_typed_wage(
            {"": self.wage.text()} | {statistic: box.text() for statistic, box in self.percentiles.items()},
            self.currency.currentText(),
            Period(self.per.currentData()),
            benefits_included=self.benefits.isChecked(),
            occupation=self.occupation.text(),
            source=self.source.text(),
            region=self.region.text(),
            year=self.year.text(),
            code=self.code.text(),
        )

    def preview(self, settings: Settings) -> str:
        try:
            return rate_with_arithmetic(self.typed_wage().rate(), settings)
        except InputError:
            return ""


def confirm_if_doubtful(parent: QWidget, rate: Rate, settings: Settings) -> None:
    """Question a rate that is hard to believe, and raise `CancelledError` unless the user keeps it."""
    doubt = doubt_about_rate(rate, settings)
    if doubt and ask(parent, doubt, tr("Keep it"), dismiss=tr("Keep editing")) is None:
        raise CancelledError


def add_rate(parent: QWidget, project: OpenProject, settings: Settings) -> Wage | None:
    """Ask for an entry and add it to the library. Return it, or None if the user cancels."""
    fields = RateForm()
    preview = label(bold=True)
    fields.edited.connect(lambda: preview.setText(fields.preview(settings)))
    added: Wage | None = None

    def add() -> None:
        nonlocal added
        wage = fields.typed_wage()
        confirm_if_doubtful(fields, wage.rate(), settings)
        added = add_wage(project, wage)

    dialog = FormDialog(parent, tr("Add a rate to the library"), fields, preview, verb=tr("Add"), submit=add)
    dialog.setMinimumWidth(600)
    return added if dialog.run() else None
