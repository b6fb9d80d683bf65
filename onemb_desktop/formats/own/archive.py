"""The whole project as JSON Lines, which `schemas/project-line.schema.json` describes."""

import base64
import gzip
import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import written_whole

NAME = "onemb-project"
VERSION = 2
"""The format of the project file whose tables an export holds."""
Row = dict[str, Any]
_BYTES_COLUMNS = {"attachment": "data", "packet": "secret"}
"""By table. They are written as Base64."""
_WRITER_COLUMN = "writer"
"""It is written as decimal text, since many JSON readers would round a number of 63 bits."""
_GZIP_SIGNATURE = b"\x1f\x8b"
_LONGEST_FIRST_LINE = 200
_LONGEST_LINE = 400 * 2**20
_JSON_TYPES = {int: "integer", float: "number", str: "string", bytes: "string"}
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def write(path: Path, rows: Iterable[tuple[str, Row]]) -> int:
    """Write each table's name and row on a line, between the format's name and the count of rows. Return the count."""
    row_count = 0
    with written_whole(path) as file:
        file.write(_encode_line({"format": NAME, "version": VERSION}))
        for table, row in rows:
            file.write(_encode_line({"table": table, "row": _encode_row(table, row)}))
            row_count += 1
        file.write(_encode_line({"rows": row_count}))
    return row_count


def _encode_line(content: dict[str, Any]) -> bytes:
    return _ENCODER.encode(content).encode() + b"\n"


def _encode_row(table: str, row: Row) -> Row:
    row = dict(row)
    if column := _BYTES_COLUMNS.get(table):
        row[column] = base64.b64encode(row[column]).decode()
    if _WRITER_COLUMN in row:
        row[_WRITER_COLUMN] = str(row[_WRITER_COLUMN])
    return row


def _decode_row(table: str, row: Row) -> Row:
    row = dict(row)
    if column := _BYTES_COLUMNS.get(table):
        row[column] = base64.b64decode(row[column], validate=True)
    if _WRITER_COLUMN in row:
        row[_WRITER_COLUMN] = int(row[_WRITER_COLUMN])
    return row


def _open(path: Path) -> IO[bytes]:
    """Open an export to read, whether or not it has been gzipped."""
    with path.open("rb") as file:
        is_gzipped = file.read(len(_GZIP_SIGNATURE)) == _GZIP_SIGNATURE
    return gzip.open(path) if is_gzipped else path.open("rb")  # type: ignore[return-value]


def recognises(path: Path) -> bool:
    # Opening a project outside SQLite would drop this process's locks on it.
    if path.suffix.lower() == ".onemb" or not path.is_file():
        return False
    try:
        with _open(path) as file:
            return bool(json.loads(file.readline(_LONGEST_FIRST_LINE)).get("format") == NAME)
    except (OSError, EOFError, ValueError, AttributeError, RecursionError, zlib.error):
        return False


class Reader:
    """Reads a file that `recognises` has accepted. Iterating gives each row, after its table's name."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.line = 0
        """The number of the line that was read last."""

    def version(self) -> int:
        """Return the version on the first line, or refuse the file if this onemb cannot import it."""
        with _open(self._path) as file:
            version = json.loads(file.readline()).get("version")
        if type(version) is not int or version < 1:
            raise InputError(tr("This line is damaged, or the file is cut short."))
        if version > VERSION:
            raise InputError(tr("It was exported by a newer onemb. Update onemb to import it."))
        return version

    def __iter__(self) -> Iterator[tuple[str, Row]]:
        lines = self._parse_lines()
        row_count = 0
        is_whole = False
        try:
            next(lines)  # the format and its version
            for line in lines:
                if "rows" in line:
                    is_whole = line["rows"] == row_count and next(lines, None) is None
                    break
                table = str(line["table"])
                row_count += 1
                yield table, _decode_row(table, line["row"])
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError, EOFError, OSError, zlib.error) as error:
            raise InputError(tr("This line is damaged, or the file is cut short.")) from error
        if not is_whole:
            raise InputError(tr("Lines are missing or have been added, or the file is cut short."))

    def _parse_lines(self) -> Iterator[Any]:
        with _open(self._path) as file:
            while data := file.readline(_LONGEST_LINE):
                self.line += 1
                if data.strip():
                    yield json.loads(data)


def schema(layout: Mapping[str, Mapping[str, tuple[type, bool]]]) -> dict[str, Any]:
    """Return the JSON Schema of a line. `layout` has each table's columns, with their type and if they may be null."""
    first_line = _object_schema({"format": {"const": NAME}, "version": {"const": VERSION}})
    last_line = _object_schema({"rows": {"type": "integer"}})
    row_lines = [
        _object_schema({"table": {"const": table}, "row": _row_schema(columns)}) for table, columns in layout.items()
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of an exported onemb project",
        "description": "The first line names the format, and the last counts the rows between. Bytes are Base64,"
        " amounts and writers are decimal text, lists are JSON text, and times are UTC milliseconds.",
        "anyOf": [first_line, last_line, *row_lines],
    }


def _row_schema(columns: Mapping[str, tuple[type, bool]]) -> dict[str, Any]:
    properties = {}
    optional = []
    for name, (python_type, nullable) in columns.items():
        json_types = ["string" if name == _WRITER_COLUMN else _JSON_TYPES[python_type]]
        if nullable:
            json_types.append("null")
            optional.append(name)
        properties[name] = {"type": json_types}
    return _object_schema(properties, optional)


def _object_schema(properties: dict[str, Any], optional: Collection[str] = ()) -> dict[str, Any]:
    """Describe an object with these properties and no others."""
    required = [name for name in properties if name not in optional]
    return {"type": "object", "required": required, "properties": properties, "additionalProperties": False}
