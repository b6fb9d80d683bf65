"""Cards of tables whose counts lead to their marks."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QFrame

from onemb_desktop.analysis.agreement.cases import Pick
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.ui.widgets.layouts import Item
from onemb_desktop.ui.widgets.table import TableView, table_card


def review_card(table: Table, review: Callable[[Pick], None], *below: Item) -> QFrame:
    view = TableView(table)
    view.followed.connect(review)
    return table_card(table, view, *below)


def review_cards(tables: Iterable[Table], review: Callable[[Pick], None]) -> list[Item]:
    """Make a card of each table that has rows."""
    return [review_card(table, review) for table in tables if table.rows]
