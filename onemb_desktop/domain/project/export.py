"""What a project can be exported as, and what an export did."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class ExportContent(StrEnum):
    MARKS = "marks"
    PROJECT = "project"
    RESULTS = "results"
    TASKS = "tasks"


ENDINGS_BY_CONTENT = {
    ExportContent.MARKS: (".xlsx", ".csv", ".parquet"),
    ExportContent.PROJECT: (".jsonl",),
    ExportContent.RESULTS: (".xlsx",),
    ExportContent.TASKS: (".json",),
}
"""Where only a file's name is given, the first content with its ending is meant."""


@dataclass(frozen=True)
class Exported:
    path: Path
    content: ExportContent
    rows: int
    warnings: tuple[str, ...]
