"""A qualification's answers, which are kept apart from the marks."""

import json
from collections import defaultdict
from collections.abc import Sequence

from onemb_desktop.domain.marking.marks import GIVEN, Entry, Stamp, standing
from onemb_desktop.domain.team.packets import Qualification, ReturnedMark
from onemb_desktop.domain.terms import Answer
from onemb_desktop.store.file.database import LIVE, Database

Row = tuple[Stamp, tuple[Stamp, ...], str, str, int]
"""An entry's name, those that it replaces, its alias, its criterion and its answer."""


def _rows(db: Database, packet: int) -> list[Row]:
    return [
        ((name[0], name[1]), tuple(map(tuple, replaces)), alias, criterion, answer)
        for (text,) in db.run(f"SELECT trial FROM receipt WHERE packet_id = ? AND trial IS NOT NULL AND {LIVE}", packet)
        for name, replaces, alias, criterion, answer in json.loads(text)
    ]


def unseen(db: Database, packet: int, marks: Sequence[ReturnedMark]) -> list[Row]:
    known = {row[0] for row in _rows(db, packet)}
    return [
        (one.name, one.replaces, one.alias, one.criterion, int(one.mark.answer))
        for one in marks
        if one.name not in known
    ]


def result(db: Database, packet: int, pass_share: float) -> tuple[Qualification, int]:
    """With the number of responses that are finished."""
    rows, logs = _rows(db, packet), defaultdict(list)
    ids = {row[0]: n for n, row in enumerate(rows)}
    for name, replaces, alias, criterion, answer in rows:
        logs[alias, criterion].append(
            Entry(ids[name], Answer(answer), replaces=tuple(ids[one] for one in replaces if one in ids))
        )
    said = {cell: entry.answer for cell, log in logs.items() if (entry := standing(log)) and entry.answer in GIVEN}
    keys = {
        alias: json.loads(known)
        for alias, known in db.run("SELECT alias, known FROM alias WHERE packet_id = ?", packet)
    }
    pairs = [(said.get((alias, criterion)), answer) for alias, key in keys.items() for criterion, answer in key.items()]
    trial = Qualification(
        len(pairs),
        sum(given is not None for given, _ in pairs),
        sum(given == answer for given, answer in pairs),
        pass_share,
    )
    return trial, sum(all((alias, criterion) in said for criterion in key) for alias, key in keys.items())
