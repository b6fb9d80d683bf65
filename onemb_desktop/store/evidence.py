"""Reading a project into arrays."""

from decimal import Decimal
from itertools import chain
from typing import Any

import numpy as np

from onemb_desktop.domain.evidence import (
    Criteria,
    Draw,
    Evidence,
    Ints,
    Marks,
    RaterFacts,
    Responses,
    TaskFacts,
)
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.terms import HUMAN, Caveat, Scheme
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.judging import judges
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks.rubrics import listed
from onemb_desktop.store.tasks.tasks import TITLE
from onemb_desktop.store.value import estimates, given_values, rates

_BITS = 3
_SMALL = ("kind", "answer", "blind_answer", "provenance", "blind_provenance")


def read(db: Database, *, excerpts: bool = True) -> Evidence:
    """With `excerpts`, the start of its prompt stands in for a task's absent title."""
    title = TITLE if excerpts else "title"
    with db.read():
        tasks = db.run(
            f"SELECT id, key, {title}, domain, subset, scheme, tags, split, time_sensitivity, excluded_because"
            " FROM task ORDER BY id"
        ).fetchall()
        hours, priced, given = estimates.standing(db), rates.standing(db), given_values.given(db)
        responses = db.run(
            "SELECT id, task_id, model, condition, sample, cut_off, coalesce(length, 0), cost, currency"
            " FROM response ORDER BY task_id, id"
        ).fetchall()
        nodes = db.run(
            "SELECT id, task_id, coalesce(parent_id, 0), revision, leaf, coalesce(weight, 1), types FROM criterion"
            " WHERE NOT retired ORDER BY task_id, key"
        ).fetchall()
        # Python's cost is per value read, so the small columns travel packed in one.
        packed = " | ".join(f"({name} << {_BITS * n})" for n, name in enumerate((*_SMALL, "rater_id")))
        cell, marked_revision, small = _columns(
            db,
            f"SELECT (response_id << 32) | criterion_id, revision, {packed} FROM current"
            f" WHERE repeat = 1 AND (answer IN {RECORDED} OR blind_answer IN {RECORDED})",
            np.int64,
        )
        earlier, exchange, costs = samples.discarded(db), given_values.exchange(db), given_values.model_costs(db)
        caveats = {
            word for (said,) in db.run(f"SELECT DISTINCT caveat FROM source WHERE {LIVE}") for word in said.split()
        }
        people, facts = raters.every(db), judges.facts(db)
        chosen, drawn, pace = settings.read(db), samples.present(db), own_work.seconds_per_mark(db)

    task_ids, response_ids = [row[0] for row in tasks], [row[0] for row in responses]
    node, node_task, parent, revision, leaf, weight, types = zip(*nodes, strict=True) if nodes else ((),) * 7
    at = _positions(node, cell & 0xFFFFFFFF)
    counted = at >= 0
    counted[counted] = (np.array(revision)[at[counted]] == marked_revision[counted]) & (
        np.array(leaf)[at[counted]] == 1
    )
    cell, small = cell[counted], small[counted]
    return Evidence(
        chosen,
        tuple(
            TaskFacts(
                key, title, domain, subset, Scheme(scheme), tuple(hours.get(id_, ())),
                priced.get(id_), given.get(id_), listed(tags), split == "tuning", *more,
            )
            for id_, key, title, domain, subset, scheme, tags, split, *more in tasks
        ),
        Criteria(
            _positions(task_ids, node_task), _positions(node, parent), np.array(weight, float),
            tuple(map(listed, types)), node,
        ),
        Responses(
            _positions(task_ids, [row[1] for row in responses]),
            tuple(ResponseKey(*row[2:5]) for row in responses),
            tuple(n for n, row in enumerate(responses) if row[5]),
            [row[6] for row in responses],
            response_ids,
            tuple(n for n, row in enumerate(responses) if row[3].casefold() == HUMAN),
            tuple((n, Money(Decimal(row[7]), row[8] or "")) for n, row in enumerate(responses) if row[7] is not None),
        ),
        tuple(RaterFacts(person.name, person.kind, *facts.get(person.id, ())) for person in people),
        Marks(
            _positions(response_ids, cell >> 32),
            at[counted],
            _positions([person.id for person in people], small >> _BITS * len(_SMALL)),
            *(small >> _BITS * n & (1 << _BITS) - 1 for n in range(len(_SMALL))),
        ),
        tuple(Draw(_positions(response_ids, frame), _positions(response_ids, picked)) for _, frame, picked in drawn),
        pace,
        earlier,
        exchange,
        tuple((*name, cost) for name, cost in costs.items()),
        tuple(one for one in Caveat if one in caveats),
    )  # fmt: skip


def _columns(db: Database, sql: str, dtype: Any) -> Any:
    cursor = db.run(sql)
    return np.fromiter(chain.from_iterable(cursor), dtype).reshape(-1, len(cursor.description)).T


def _positions(ids: Any, wanted: Any) -> Ints:
    """Where each wanted id stands among `ids`, or -1."""
    ids, wanted = np.asarray(ids, np.int64), np.asarray(wanted, np.int64)
    table = np.full(max(ids.max(initial=0), wanted.max(initial=0)) + 1, -1, np.int64)
    table[ids] = np.arange(len(ids))
    found: Ints = table[wanted]
    return found
