"""What sets one table apart from others with the same headers."""

from dataclasses import dataclass, field

from onemb_desktop.domain.mapping import SheetView, UnsettledError


def own_key(name: str) -> str:
    """Among the chosen mappings, the key of what is said of just the table with this name or title."""
    return f"table:{name}"


@dataclass
class TableView(SheetView):
    title: str = ""
    """The sheet's name, or the file's without its ending."""
    passed: set[tuple[str, str]] = field(default_factory=set)
    """Each task and criterion that it marks with a word such as pass or fail."""


class OverlapError(UnsettledError):
    """Tables mark the same things, so each may be of another model; or, with bare ids, of other items."""

    def __init__(self, message: str, tables: list[TableView], *, bare: bool) -> None:
        super().__init__(message, list(tables), [])
        self.tables, self.bare = tables, bare
