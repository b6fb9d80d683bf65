"""The whole project as JSON Lines, which `schemas/project-line.schema.json` describes."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import written_whole

NAME = "onemb-project"
VERSION = 2
"""The format of the project file whose tables an export holds."""
Row = dict[str, Any]
_BYTES, _WIDE = {"attachment": "data", "packet": "secret"}, "writer"
_LONGEST_LINE = 400 * 2**20


def write(path: Path, rows: Iterable[tuple[str, Row]]) -> int:
    """Bytes are Base64. A writer is decimal text, since many JSON readers would round a number of 63 bits."""
    encode, n = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode, 0
    with written_whole(path) as file:
        file.write(encode({"format": NAME, "version": VERSION}).encode() + b"\n")
        for table, row in rows:
            if table in _BYTES:
                row[_BYTES[table]] = base64.b64encode(row[_BYTES[table]]).decode()
            if _WIDE in row:
                row[_WIDE] = str(row[_WIDE])
            file.write(encode({"table": table, "row": row}).encode() + b"\n")
            n += 1
        file.write(encode({"rows": n}).encode() + b"\n")
    return n


def _open(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        packed = file.read(2) == b"\x1f\x8b"
    return gzip.open(path) if packed else path.open("rb")  # type: ignore[return-value]


def recognises(path: Path) -> bool:
    if path.suffix.lower() != ".onemb" and path.is_file():
        with suppress(OSError, EOFError, ValueError, AttributeError, RecursionError, zlib.error), _open(path) as file:
            return bool(json.loads(file.readline(200)).get("format") == NAME)
    return False


class Reader:
    def __init__(self, path: Path) -> None:
        self._path, self.line = path, 0

    def _lines(self) -> Iterator[Any]:
        with _open(self._path) as file:
            while data := file.readline(_LONGEST_LINE):
                self.line += 1
                if data.strip():
                    yield json.loads(data)

    def version(self) -> int:
        """Read the first line of a file that `recognises` has accepted."""
        with _open(self._path) as file:
            version = json.loads(file.readline()).get("version")
        if type(version) is not int or version < 1:
            raise InputError(tr("This line is damaged, or the file is cut short."))
        if version > VERSION:
            raise InputError(tr("It was exported by a newer onemb. Update onemb to import it."))
        return version

    def __iter__(self) -> Iterator[tuple[str, Row]]:
        n, lines = 0, self._lines()
        try:
            next(lines)
            for line in lines:
                if "rows" in line:
                    if line["rows"] == n and next(lines, None) is None:
                        return
                    break
                table, row = str(line["table"]), dict(line["row"])
                if table in _BYTES:
                    row[_BYTES[table]] = base64.b64decode(row[_BYTES[table]], validate=True)
                if _WIDE in row:
                    row[_WIDE] = int(row[_WIDE])
                n += 1
                yield table, row
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError, EOFError, OSError, zlib.error) as error:
            raise InputError(tr("This line is damaged, or the file is cut short.")) from error
        raise InputError(tr("Lines are missing or have been added, or the file is cut short."))


def schema(layout: Mapping[str, Mapping[str, tuple[type, bool]]]) -> dict[str, Any]:
    """`layout` has each table's columns, with the type of each and whether it may be null."""
    kinds = {int: "integer", float: "number", str: "string", bytes: "string"}

    def exactly(needed: Iterable[str], **properties: object) -> dict[str, Any]:
        return {"type": "object", "required": list(needed), "properties": properties, "additionalProperties": False}

    def row(columns: Mapping[str, tuple[type, bool]]) -> dict[str, Any]:
        types = {
            name: ["string" if name == _WIDE else kinds[kind], *["null"] * free]
            for name, (kind, free) in columns.items()
        }
        return exactly(
            (name for name in columns if "null" not in types[name]), **{name: {"type": types[name]} for name in columns}
        )

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of an exported onemb project",
        "description": "The first line names the format, and the last counts the rows between. Bytes are Base64,"
        " amounts and writers are decimal text, lists are JSON text, and times are UTC milliseconds.",
        "anyOf": [
            exactly(("format", "version"), format={"const": NAME}, version={"const": VERSION}),
            exactly(("rows",), rows={"type": "integer"}),
            *(exactly(("table", "row"), table={"const": table}, row=row(columns)) for table, columns in layout.items()),
        ],
    }
