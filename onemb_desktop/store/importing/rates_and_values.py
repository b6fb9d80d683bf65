"""Importing a task's rate and given value."""

from onemb_desktop.domain.importing.records import RateRecord, ValueRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState
from onemb_desktop.store.importing.staging import FileRecord
from onemb_desktop.store.value import given_values, rates

_NEW_RATE = translatable("Tasks had their rate replaced ({n}): {examples}.")


def _rate_in_words(rate: Rate) -> str:
    words = f"{rate.wage} {rate.currency}/{rate.per}"
    if rate.benefits_included:
        words += " " + tr("with benefits")
    return words


def take_rate(state: ImportState, task: TaskId, rows: list[FileRecord[RateRecord]]) -> None:
    """Set a task's rate. Two rates for one task are a conflict, unless the same person is correcting their own."""
    if not rows:
        return
    state.agreed_values(rows, ["wage"], lambda record, _: _rate_in_words(record.rate))
    record = rows[0].record
    stored, stored_expert = rates.last_rate(state.db, task)
    same_ids = [id_ for id_, rate in rates.imported_rates(state.db, task).items() if rate == record.rate]
    if stored == record.rate or (same_ids and state.hold_back_stale_row(record.task)):
        repeated_rows.record_repeats(state.db, state.batch, "rate_choice", same_ids[-1:])
        return
    experts = [state.ensure_expert(row, row.record.rater) for row in rows]
    if stored and stored.terms != record.rate.terms:
        all_are_named = stored_expert is not None and None not in experts
        if all_are_named and stored_expert not in experts:
            message = tr(
                "The task already has the rate {old} from someone else, and cannot also have {new}. Make them agree,"
                " or leave the rater empty to replace it.",
                old=_rate_in_words(stored),
                new=_rate_in_words(record.rate),
            )
            state.add_problem(rows[0], message)
        state.warn(_NEW_RATE, record.task)
    state.counts(changed=stored is not None).rates += 1
    rates.choose_rate(state.db, state.batch, task, record.rate, experts[0])


def take_value(state: ImportState, task: TaskId, rows: list[FileRecord[ValueRecord]]) -> None:
    if not rows:
        return
    state.agreed_values(rows, ["value"], lambda record, _: f"{record.value.amount} {record.value.currency}")
    record = rows[0].record
    stored = given_values.last_value(state.db, task)
    same_ids = [id_ for id_, value in given_values.imported_values(state.db, task).items() if value == record.value]
    if stored == record.value or (same_ids and state.hold_back_stale_row(record.task)):
        repeated_rows.record_repeats(state.db, state.batch, "given_value", same_ids[-1:])
        return
    state.counts(changed=stored is not None).values += 1
    given_values.give_value(state.db, state.batch, task, record.value)
