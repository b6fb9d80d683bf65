"""Saving the tables and charts that a command shows."""

from collections.abc import Iterable
from pathlib import Path

from onemb_desktop.cli.output import warn
from onemb_desktop.operations.project import export_shown
from onemb_desktop.summaries.parts.charts import Chart, picture_of
from onemb_desktop.summaries.parts.tables import Table


def save_shown(blocks: Iterable[object], export: Path | None, charts: Path | None, notes: tuple[str, ...] = ()) -> None:
    """Save the tables and the charts among `blocks`, where asked. `notes` say whose marks they rest on."""
    if not (export or charts):
        return
    shown = list(blocks)
    if export:
        export_shown.export_tables(export, [block for block in shown if isinstance(block, Table)], notes)
        warn(f"Saved {export}", "dim")
    if charts:
        drawn = [picture_of(block) if isinstance(block, Table) else block for block in shown]
        saved = export_shown.save_charts(charts, [block for block in drawn if isinstance(block, Chart)], notes)
        warn(f"Saved {len(saved)} files in {charts}", "dim")
