"""Mappings as flags, read and written."""

from collections.abc import Sequence

from onemb_desktop.cli.arguments import command_line
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.mapping import SheetView
from onemb_desktop.domain.importing.records import UsedMapping


def pairs(flag: str, given: Sequence[str] | None) -> dict[str, str]:
    for pair in given or ():
        if "=" not in pair:
            example = "human=expert" if flag == "--map" else "ERROR=unscored"
            raise InputError(f"{flag} {quoted(pair)} needs an equals sign, as in {flag} {example}.")
    return {name.strip(): value.strip() for name, _, value in (pair.rpartition("=") for pair in given or ())}


def _flags(columns: dict[str, str], words: dict[str, str]) -> str:
    said = [("--map", name, role or "ROLE") for name, role in columns.items()]
    said += [("--word", word, meaning or "MEANING") for word, meaning in words.items()]
    return " ".join(command_line(flag, f"{name}={value}") for flag, name, value in said)


def recalled(used: UsedMapping) -> str:
    flags = _flags(used.columns, used.words)
    return (
        f"{used.file}: read as before, for a file with these headers{': ' * bool(flags)}{flags}."
        " Give a flag again to change it, or --forget to start afresh."
    )


def advice(sheets: Sequence[SheetView]) -> str:
    """The flags that would settle these tables."""
    columns = {header: role for sheet in sheets for header, role in sheet.proposed.items()}
    words = {word: meaning for sheet in sheets for word, meaning in sheet.proposed_words.items()}
    lines = []
    if columns or words:
        names = ", ".join(dict.fromkeys(sheet.name for sheet in sheets if sheet.proposed or sheet.proposed_words))
        lines += [f"If this is right for {names}, add:", f"  {_flags(columns, words)}"]
    if columns:
        lines.append(
            "A column's ROLE is expert, judge, model-marks, criterion-marks, model-response, ignore, or a column of"
            " the table format such as task."
        )
    if words:
        lines.append("A word's MEANING is yes, no, unsure, unscored (the judge gave no verdict) or empty (no mark).")
    if sheet := next((sheet for sheet in sheets if sheet.asks_pass), None):
        lines += [
            f"{sheet.name} marks penalties, such as {sheet.on_penalty}, with words like pass or met. Add one of:",
            "  --pass-means avoided   (pass or met: the response is free of the fault)",
            "  --pass-means present   (pass or met: the response has the fault)",
        ]
    if sheet := next((sheet for sheet in sheets if sheet.asks_ids), None):
        lines += [
            f"{sheet.name} has ids that already have different marks. Add one of:",
            "  --ids same       (they are the same items, and these marks correct those)",
            "  --ids separate   (they are other items, numbered alike)",
        ]
    return "\n".join(lines)
