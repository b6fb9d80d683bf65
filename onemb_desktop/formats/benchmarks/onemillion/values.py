"""$OneMillion-Bench's value table: one row per task, with its value under CNY or USD."""

from collections.abc import Iterator

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Record, TaskRecord, ValueRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.formats.containers.nested_fields import Fields
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import plain

NAME = "onemillion-values"
_CURRENCIES = ("CNY", "USD")


def recognises(source: Source) -> bool:
    names = {plain(name).upper() for name in source.first}
    return "UUID" in names and not names.isdisjoint(_CURRENCIES)


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda header: plain(header).upper() in _CURRENCIES)
    for line, row in source.rows():
        try:
            fields = Fields({name: None if cell in ("-", "–", "—") else cell for name, cell in row.items()})
            task = fields.need(cells.name, "UUID")
            amounts = {code: fields.take(numbers.amount, code) for code in _CURRENCIES}
            values = [Money(amount, code) for code, amount in amounts.items() if amount is not None]
            if len(values) > 1:
                raise InputError(tr("The task has a value in two currencies. Keep one."))
            domain, subset = fields.take(cells.name, "Domain"), fields.take(cells.name, "Subset")
            yield TaskRecord(line, task, domain=domain and names.domain(domain), subset=subset)
            yield from (ValueRecord(line, task, value) for value in values)
        except InputError as error:
            source.problem(line, error)
