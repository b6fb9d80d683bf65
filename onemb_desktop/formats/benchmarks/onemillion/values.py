"""$OneMillion-Bench's value table: one row per task, with its value under CNY or USD.

It has the columns `UUID`, `Domain`, `CNY`, `USD` and `Subset`.
"""

from collections.abc import Iterator

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Record, TaskRecord, ValueRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.formats.containers.nested_fields import Fields, read_rows
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import simplify

NAME = "onemillion-values"
_CURRENCIES = ("CNY", "USD")
_DASHES = ("-", "–", "—")


def recognises(source: Source) -> bool:
    headers = {simplify(header).upper() for header in source.first}
    return "UUID" in headers and not headers.isdisjoint(_CURRENCIES)


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda header: simplify(header).upper() in _CURRENCIES)
    return read_rows(source, lambda line, row: _read_row(line, row, numbers))


def _read_row(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields = Fields({header: cell for header, cell in row.items() if cell not in _DASHES})
    task = fields.require(cells.name, "UUID")
    amounts = {currency: fields.take(numbers.amount, currency) for currency in _CURRENCIES}
    values = [Money(amount, currency) for currency, amount in amounts.items() if amount is not None]
    if len(values) > 1:
        raise InputError(tr("The task has a value in two currencies. Keep one."))
    domain = fields.take(cells.name, "Domain")
    if domain:
        domain = names.domain(domain)
    yield TaskRecord(line, task, domain=domain, subset=fields.take(cells.name, "Subset"))
    for value in values:
        yield ValueRecord(line, task, value)
