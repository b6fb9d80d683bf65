"""Checking the mappings that users give, and remembering them in the project and on this computer.

After an import, the mapping is remembered for tables with the same headers in any order. The project keeps all of
it but `--ids`, `--model`, `--sheet-model`, `--criterion`, the name of an unnamed rater, `--number-samples`,
`--verdicts-in-sentences`, scales, a cut, and another meaning for a word such as 1 or yes. The computer keeps the
roles and words, for other projects. Both the dialog and the command say when they use one. No further roles are
suggested beside it, unless marks would be lost. Change an answer or give a flag to replace that part; "Start
afresh" or `--forget` sets it all aside. With `--json`, `mappings` lists each `file` with its `columns`, `words`
and whether it was `remembered`.
"""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, OnembError, quoted
from onemb_desktop.domain.importing.mapping import (
    EVERY_CRITERION,
    EXPERT,
    IGNORE,
    JUDGE,
    LEVEL,
    MARK_ROLES,
    MEANINGS,
    PAIR_ROLES,
    TASK_TEXTS,
    WIDE_ROLES,
    PassMeans,
    SheetView,
    TableMapping,
    split_role,
    with_kind,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.notation import read_scale
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.registry import FORMATS
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.blank_workbook import write_blank
from onemb_desktop.formats.table.suggestions.meanings import standard_meaning
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.mappings import read_saved_mapping, saved_mapping_keys, write_saved_mapping
from onemb_desktop.text.numbers import number

FIELDS = tuple(columns.SYNONYMS)
FORMAT_NAMES = tuple(known.NAME for known in FORMATS)
_SAVED_KEYS = {"columns", "words", "model", "criterion", "pass_means", "ids"}


def blank_workbook(path: Path) -> None:
    write_blank(path)


def check_mapping(mapping: TableMapping) -> TableMapping:
    """Refuse a role, meaning, scale or cut that cannot be read, and spell each role as the table format does."""
    for meaning in mapping.words.values():
        if meaning not in MEANINGS and (meaning == LEVEL or not meaning.startswith(LEVEL)):
            raise InputError(_not_among(meaning, (*MEANINGS, f"{LEVEL}LABEL")))
    for scale in mapping.scales.values():
        read_scale(scale)
    if mapping.cut:
        number(mapping.cut)
    if mapping.cut and EVERY_CRITERION in mapping.scales:
        raise InputError(tr("Give a scale or a cut, not both: a cut turns scores into yes and no."))
    return replace(mapping, columns={header: _checked_role(role) for header, role in mapping.columns.items()})


def _checked_role(role: str) -> str:
    kinds = split_role(role).keys()
    is_wide = kinds <= set(MARK_ROLES) or (len(kinds) == 1 and kinds <= set(WIDE_ROLES))
    if is_wide or role in (IGNORE, *PAIR_ROLES, *TASK_TEXTS):
        return role
    if column := columns.column_named(role):
        return column
    raise InputError(_not_among(role, (*WIDE_ROLES, *PAIR_ROLES, *TASK_TEXTS, IGNORE, *FIELDS)))


def _not_among(word: str, words: tuple[str, ...]) -> str:
    return tr("{value} is not understood. Write {words}.", value=quoted(word), words=", ".join(words))


def _saved_path(key: str) -> Path:
    return locations.home() / "mappings" / f"{key}.json"


def _as_text(mapping: TableMapping) -> str:
    saved = {
        "columns": mapping.columns,
        "words": mapping.words,
        "model": mapping.model,
        "criterion": mapping.criterion,
        "pass_means": mapping.pass_means,
        "ids": None,  # it holds for one file only
    }
    return json.dumps(saved)


def _from_text(text: str | bytes) -> TableMapping:
    """Read a saved mapping. This computer's copy has only columns and words."""
    saved = json.loads(text)
    if unknown := saved.keys() - _SAVED_KEYS:
        raise ValueError(unknown)
    return TableMapping(
        columns=saved.get("columns", {}),
        words=saved.get("words", {}),
        model=saved.get("model", ""),
        criterion=saved.get("criterion", ""),
        pass_means=PassMeans(saved["pass_means"]) if saved.get("pass_means") else None,
    )


def recall(db: Database, key: str) -> TableMapping:
    """Return the project's mapping for these headers, or else this computer's; an empty one if neither can be read."""
    try:
        return check_mapping(_from_text(read_saved_mapping(db, key) or _saved_path(key).read_bytes()))
    except (OSError, ValueError, TypeError, AttributeError, InputError):
        return TableMapping()


def remember(db: Database, sheet: SheetView, *, afresh: bool) -> None:
    """Save a table's mapping in the project, and the part that holds for any project on this computer."""
    before = recall(db, sheet.key)
    mapping = _worth_keeping(sheet, before)
    replaces_saved_one = bool(before) and (afresh or not sheet.remembered)
    if not mapping and not replaces_saved_one:
        return
    _save(db, sheet.key, mapping)


def remember_kind(db: Database, rater: str, kind: RaterKind) -> None:
    """Correct a rater's kind in the project's mappings, and so in this computer's copies."""
    for key in saved_mapping_keys(db):
        mapping = recall(db, key)
        roles = {header: with_kind(role, header, rater, kind) or role for header, role in mapping.columns.items()}
        if roles != mapping.columns:
            _save(db, key, replace(mapping, columns=roles))


def _save(db: Database, key: str, mapping: TableMapping) -> None:
    roles = {header: _without_raters_name(role) for header, role in mapping.columns.items()}
    path = _saved_path(key)
    with suppress(OnembError, OSError):  # the import stands without it
        write_saved_mapping(db, key, _as_text(mapping))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps({"columns": roles, "words": mapping.words}).encode())


def _worth_keeping(sheet: SheetView, before: TableMapping) -> TableMapping:
    """Return what the table needed of its mapping, or was saved before.

    Scales, a cut, another meaning for 1, and whether ids match, hold for one file only.
    """
    mapping = sheet.mapping
    words = {word.casefold() for word in sheet.words if standard_meaning(word) is None} | before.words.keys()
    return TableMapping(
        columns=mapping.columns,
        words={word: meaning for word, meaning in mapping.words.items() if word in words},
        pass_means=mapping.pass_means if sheet.on_penalty or before.pass_means else None,
    )


def _without_raters_name(role: str) -> str:
    kinds = list(split_role(role))
    return kinds[0] if kinds in ([EXPERT], [JUDGE]) else role
