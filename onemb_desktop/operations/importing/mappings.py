"""Checking the mappings that users give, and remembering them in the project and on this computer."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, OnembError, quoted
from onemb_desktop.domain.importing.mapping import (
    EXPERT,
    IGNORE,
    JUDGE,
    MARK_ROLES,
    MEANINGS,
    WIDE_ROLES,
    Mapping,
    PassMeans,
    SheetView,
    parts,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.blank_workbook import write_blank
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing import mappings

FIELDS = tuple(columns.SYNONYMS)
_SAVED_KEYS = {"columns", "words", "model", "criterion", "pass_means", "ids"}


def blank_workbook(path: Path) -> None:
    write_blank(path)


def checked(mapping: Mapping) -> Mapping:
    for meaning in mapping.words.values():
        if meaning not in MEANINGS:
            raise InputError(_not_among(meaning, MEANINGS))
    return replace(mapping, columns={header: _role(role) for header, role in mapping.columns.items()})


def _role(role: str) -> str:
    kinds = parts(role).keys()
    if role == IGNORE or kinds <= set(MARK_ROLES) or (len(kinds) == 1 and kinds <= set(WIDE_ROLES)):
        return role
    if column := columns.known(role):
        return column
    raise InputError(_not_among(role, (*WIDE_ROLES, IGNORE, *FIELDS)))


def _not_among(word: str, words: tuple[str, ...]) -> str:
    return tr("{value} is not understood. Write {words}.", value=quoted(word), words=", ".join(words))


def _file(key: str) -> Path:
    return locations.home() / "mappings" / f"{key}.json"


def _as_text(mapping: Mapping) -> str:
    saved = {
        "columns": mapping.columns,
        "words": mapping.words,
        "model": mapping.model,
        "criterion": mapping.criterion,
        "pass_means": mapping.pass_means,
        "ids": None,  # it holds for one file only
    }
    return json.dumps(saved)


def _from_text(text: str | bytes) -> Mapping:
    """Read a saved mapping. This computer's copy has only columns and words."""
    saved = json.loads(text)
    if unknown := saved.keys() - _SAVED_KEYS:
        raise ValueError(unknown)
    return Mapping(
        columns=saved.get("columns", {}),
        words=saved.get("words", {}),
        model=saved.get("model", ""),
        criterion=saved.get("criterion", ""),
        pass_means=PassMeans(saved["pass_means"]) if saved.get("pass_means") else None,
    )


def recall(db: Database, key: str) -> Mapping:
    """The project's, or else this computer's. One that cannot be read is asked for again."""
    try:
        return checked(_from_text(mappings.recall(db, key) or _file(key).read_bytes()))
    except (OSError, ValueError, TypeError, AttributeError, InputError):
        return Mapping()


def remember(db: Database, sheet: SheetView, *, afresh: bool) -> None:
    """Names, and what a pass means, hold for one project only. Whether ids match holds for one file only."""
    used = {word.casefold() for word in sheet.words}
    before = recall(db, sheet.key)
    mapping = replace(
        sheet.mapping,
        words={word: means for word, means in sheet.mapping.words.items() if word in used or word in before.words},
        model=sheet.mapping.model if "model" in sheet.lacks else "",
        criterion=sheet.mapping.criterion if "criterion" in sheet.lacks else "",
        pass_means=sheet.mapping.pass_means if sheet.on_penalty or before.pass_means else None,
        ids=None,
    )
    if not (mapping or (before and (afresh or not sheet.remembered))):
        return
    roles = {
        header: next(iter(parts(role))) if role.startswith((EXPERT, JUDGE)) and len(parts(role)) == 1 else role
        for header, role in mapping.columns.items()
    }
    with suppress(OnembError, OSError):  # the import stands without it
        mappings.remember(db, sheet.key, _as_text(mapping))
        _file(sheet.key).parent.mkdir(parents=True, exist_ok=True)
        write_whole(_file(sheet.key), json.dumps({"columns": roles, "words": mapping.words}).encode())
