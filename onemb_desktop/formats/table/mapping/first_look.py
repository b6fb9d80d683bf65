"""A first look at a table: its headers, its first rows, and the mapping that applies to it."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.mapping import Mapping, SheetView, own_key
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.containers.workbook import Worksheet
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.mapping import mark_words
from onemb_desktop.formats.table.mapping.proposing import propose

_LOOKED_AT, _SHOWN, _LONGEST = 300, 20, 200


def digest(texts: list[str]) -> str:
    """Return a short name for these texts. Saved mappings and made-up task ids are known by it, so it never changes."""
    return hashlib.blake2b(f"({texts!a},)".encode(), digest_size=6).hexdigest()


def same_header(name: str) -> str:
    return "".join(name.casefold().replace("_", "").split())


def view_of(source: Source) -> SheetView:
    sheets, slot = source.context.mappings.sheets, (str(source.path), source.name)
    if not isinstance(view := sheets.get(slot), SheetView):
        view = sheets[slot] = _look(source)
    return view


def _short(cell: Any) -> str:
    return mark_words.written(cell[:_LONGEST] if isinstance(cell, str) else cell)[:_LONGEST]


def _look(source: Source) -> SheetView:
    mappings = source.context.mappings
    rows: list[Row] = []
    with suppress(InputError):  # the reader meets it again, and reports it
        for _, row in islice(source.rows(), _LOOKED_AT):
            rows.append({header: _short(cell) for header, cell in row.items()})
    headers = list(dict.fromkeys(header for row in rows for header in row))
    body = [row for row in rows if not mark_words.is_total(next(iter(row.values()), ""))] or rows
    values = {header: [row[header] for row in body if row.get(header)] for header in headers}
    key = digest(sorted(map(same_header, headers)))
    recalled = Mapping() if key in mappings.chosen else mappings.recall(key)
    mapping = _spelt(mappings.given, headers).over(_spelt(mappings.chosen.get(key, recalled), headers))
    title = source.title if isinstance(source, Worksheet) else source.path.stem
    if own := mappings.chosen.get(own_key(source.name)) or mappings.chosen.get(own_key(title)):
        mapping = own.over(mapping)
    known = {header: column for header in headers if (column := columns.known(header))}
    proposed = propose(values, known | mapping.columns, set(mapping.columns), rated=bool(source.context.rater))
    return SheetView(
        source.name,
        key,
        {header: list(dict.fromkeys(found))[:4] for header, found in values.items()},
        [[row.get(header, "") for header in headers] for row in rows[:_SHOWN]],
        known,
        mapping,
        bool(recalled),
        proposed,
        title=title,
    )


def _spelt(mapping: Mapping, headers: list[str]) -> Mapping:
    """With just this table's columns, under its own spelling of them."""
    spelling = {same_header(header): header for header in headers} | {header: header for header in headers}
    found = {spelling.get(name) or spelling.get(same_header(name)): role for name, role in mapping.columns.items()}
    return replace(
        mapping,
        columns={header: role for header, role in found.items() if header},
        words={word.casefold(): meaning for word, meaning in mapping.words.items()},
    )
