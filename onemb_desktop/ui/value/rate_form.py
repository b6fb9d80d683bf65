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
from onemb_desktop.operations.value import rates
from onemb_desktop.summaries.value import rates as told
from onemb_desktop.summaries.value.rates import doubt_about
from onemb_desktop.ui.widgets.basics import choice, field, label, row, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form


class RateForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        optional = tr("Optional")
        self.occupation, self.code = field(tr("Occupation")), field(tr("Code"), placeholder=tr("Code (optional)"))
        self.wage = field(tr("Wage"))
        self.currency = choice(tr("Currency"), ((code, code) for code in SIGNS))
        self.currency.setEditable(True)
        self.per = choice(tr("Period"), ((name, per.value) for per, name in told.periods().items()))
        self.benefits = QCheckBox(tr("This wage already includes benefits"))
        names = {"p25": tr("25th percentile"), "median": tr("Median"), "p75": tr("75th percentile")}
        self.spread = {statistic: field(name, placeholder=name) for statistic, name in names.items()}
        self.source = field(tr("Source"), placeholder=tr("Where the wage comes from"))
        self.region, self.year = field(tr("Region"), placeholder=optional), field(tr("Year"), placeholder=optional)
        self.code.setMaximumWidth(150)
        rows = form(
            (tr("Occupation"), row(self.occupation, self.code)),
            (tr("Wage"), row(self.wage, self.currency, self.per)),
            ("", self.benefits),
            (tr("Source"), self.source),
            (tr("Region"), self.region),
            (tr("Year"), self.year),
            (tr("If known"), row(*self.spread.values())),
        )
        rows.setContentsMargins(0, 0, 0, 0)
        self.setLayout(rows)
        for box in (self.occupation, self.code, self.wage, self.source, self.region, self.year, *self.spread.values()):
            box.textChanged.connect(self.edited)
        for signal in (self.currency.currentTextChanged, self.per.currentIndexChanged, self.benefits.toggled):
            signal.connect(self.edited)

    def follow(self, rate: Rate) -> None:
        """Start in the currency that is in use."""
        select(self.currency, rate.currency)
        self.currency.setCurrentText(rate.currency)

    def typed(self) -> Wage:
        return rates.typed_wage(
            {"": self.wage.text()} | {statistic: box.text() for statistic, box in self.spread.items()},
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
            return told.rate_in_full(self.typed().rate(), settings)
        except InputError:
            return ""


def believed(parent: QWidget, rate: Rate, settings: Settings) -> Rate:
    """The rate, once the user has confirmed it if it is hard to believe."""
    if (doubt := doubt_about(rate, settings)) and ask(parent, doubt, tr("Keep it"), dismiss=tr("Keep editing")) is None:
        raise CancelledError
    return rate


def add_rate(parent: QWidget, project: OpenProject, settings: Settings) -> Wage | None:
    fields, preview, added = RateForm(), label(bold=True), []
    fields.edited.connect(lambda: preview.setText(fields.preview(settings)))

    def add() -> None:
        believed(fields, fields.typed().rate(), settings)
        added.append(rates.add_wage(project, fields.typed()))

    dialog = FormDialog(
        parent,
        tr("Add a rate to the library"),
        fields,
        preview,
        verb=tr("Add"),
        submit=add,
    )
    dialog.setMinimumWidth(600)
    return added[0] if dialog.run() else None
