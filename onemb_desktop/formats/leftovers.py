"""Naming what a reader made nothing of, whatever the format."""

import json
from collections.abc import Iterator

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.containers.workbook import Worksheet
from onemb_desktop.formats.registry import BENCHMARK_FORMATS, Format
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.table.suggestions import clues

_SELECTION = clues.any_of("disagreement mismatche? failure failed error worst best top miss misse outlier")
_PARTLY_READ = {"tags", "ideal_completions_data", "reference_files"}
"""Fields that are kept whole, though a part of each is used."""


def read_with_leftovers(reader: Format, source: Source) -> Iterator[Record]:
    """Yield a source's records, and then name its unused fields, its title rows and its formulas with no value."""
    records = reader.read(source)
    yield from _noting_kept_fields(records, source) if reader in BENCHMARK_FORMATS else records
    if reader.NAME == any_table.NAME and source.above:
        lines = first_few([quoted(line, 30) for line in source.above], 3)
        source.warn(tr("Rows above the header were passed over: {lines}.", lines=lines))
    if clues.has(_SELECTION, source.rows_path):
        warning = tr(
            "Its rows are those under {name}. If they are a selection, no figure will hold for the whole.",
            name=quoted(source.rows_path),
        )
        source.warn(warning)
    view = source.context.mappings.sheets.get((str(source.path), source.name))
    for name, value in source.wrapper.items():
        if view and value == view.mapping.model:
            source.context.unused.get(source.name, {}).pop(name, None)
    if isinstance(source, Worksheet):
        is_table = view is not None and reader.NAME == any_table.NAME
        source.report_uncalculated(unused=view.examples.keys() - view.roles.keys() if view and is_table else ())


def _noting_kept_fields(records: Iterator[Record], source: Source) -> Iterator[Record]:
    """A benchmark's reader keeps the fields that it does not use as a record's metadata."""
    for record in records:
        if meta := getattr(record, "meta", None):
            source.leave_unused(name for name in json.loads(meta) if name not in _PARTLY_READ)
        yield record
