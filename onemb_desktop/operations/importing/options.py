"""What the user says about an import."""

from dataclasses import dataclass, field

from onemb_desktop.domain.importing.mapping import TableMapping
from onemb_desktop.domain.terms import OldMarks, RaterKind


@dataclass(frozen=True)
class ImportOptions:
    rater: str | None = None
    """Whose the marks are, where a file does not say."""
    rater_kind: RaterKind | None = None
    blind: bool = True
    format: str | None = None
    old_marks: OldMarks | None = None
    restate: bool = False
    """The files correct earlier imports: take every row as it stands, even one that was said before."""
    dry_run: bool = False
    mapping: TableMapping = field(default_factory=TableMapping)
    """For every table, over what is remembered."""
    chosen: dict[str, TableMapping] = field(default_factory=dict)
    """By a table's key, in place of what is remembered."""
    models: dict[str, str] = field(default_factory=dict)
    """By a table's name or title, the model for that table alone."""
    forget: bool = False
    """Use no remembered mapping."""
    encodings: dict[str, str] = field(default_factory=dict)
    """By a text file's name, or under `EVERY_FILE`, the encoding to use in place of the one that is found."""
