"""A task's rate and given value."""

from onemb_desktop.domain.importing.records import RateRecord, ValueRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.value import given_values, rates

_NEW_RATE = translatable("Tasks had their rate replaced ({n}): {examples}.")


def _terms(rate: Rate) -> str:
    return f"{rate.wage} {rate.currency}/{rate.per}" + (" " + tr("with benefits")) * rate.benefits_included


def take_rate(ledger: ImportState, task: TaskId, stated: Stated[RateRecord]) -> None:
    """Two rates for one task are a conflict, unless the same person is correcting their own."""
    if not stated:
        return
    ledger.agreed(stated, ("wage",), lambda record, _: _terms(record.rate))
    file, record = stated[0]
    known, giver = rates.last_rate(ledger.db, task)
    same = [id_ for id_, rate in rates.imported_rates(ledger.db, task).items() if rate == record.rate]
    if known == record.rate or (same and ledger.holds_back(record.task)):
        repeated_rows.note(ledger.db, ledger.batch, "rate_choice", same[-1:])
        return
    givers = [ledger.expert(number, row, row.rater) for number, row in stated]
    if known and known.terms != record.rate.terms:
        if giver is not None and None not in givers and giver not in givers:
            message = tr(
                "The task already has the rate {old} from someone else, and cannot also have {new}. Make them agree,"
                " or leave the rater empty to replace it.",
                old=_terms(known),
                new=_terms(record.rate),
            )
            ledger.problem(file, record, message)
        ledger.note(_NEW_RATE, record.task)
    (ledger.result.changed if known else ledger.result.added).rates += 1
    rates.choose_rate(ledger.db, ledger.batch, task, record.rate, givers[0])


def take_value(ledger: ImportState, task: TaskId, stated: Stated[ValueRecord]) -> None:
    if not stated:
        return
    ledger.agreed(stated, ("value",), lambda record, _: f"{record.value.amount} {record.value.currency}")
    value, known = stated[0][1].value, given_values.last_value(ledger.db, task)
    same = [id_ for id_, old in given_values.imported_values(ledger.db, task).items() if old == value]
    if value == known or (same and ledger.holds_back(stated[0][1].task)):
        repeated_rows.note(ledger.db, ledger.batch, "given_value", same[-1:])
        return
    (ledger.result.changed if known else ledger.result.added).values += 1
    given_values.give_value(ledger.db, ledger.batch, task, value)
