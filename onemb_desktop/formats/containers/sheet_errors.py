"""The cells of an XLSX workbook that show an error such as #REF!, which calamine reads as empty."""

import re
import zlib
from pathlib import PurePosixPath
from typing import BinaryIO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from onemb_desktop.formats.containers.sheet_sizes import column_number

Errors = dict[tuple[int, int], str]
"""By row and column, from 0."""
_ERROR = re.compile(rb'<(?:\w+:)?c ([^>]*\bt="e"[^>]*(?<!/))>.*?<(?:\w+:)?v>([^<]*)', re.DOTALL)
_ADDRESS = re.compile(rb'\br="([A-Z]+)(\d+)"')


def errors_by_sheet(file: BinaryIO) -> dict[str, Errors]:
    """Return the error cells of each sheet, by its name; or nothing for a workbook of another kind."""
    try:
        with ZipFile(file) as book:
            return {name: _error_cells(book.read(part)) for name, part in _sheet_parts(book).items()}
    except (BadZipFile, LookupError, ValueError, ElementTree.ParseError, zlib.error):
        return {}


def _sheet_parts(book: ZipFile) -> dict[str, str]:
    """Return the path within the archive of each sheet, by its name."""
    links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    targets = {link.attrib["Id"]: PurePosixPath("/xl", link.attrib["Target"]) for link in links}
    parts = {}
    for sheet in ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        for attribute, link in sheet.items():
            if attribute.endswith("}id"):
                parts[sheet.attrib["name"]] = str(targets[link]).removeprefix("/")
    return parts


def _error_cells(sheet: bytes) -> Errors:
    if b't="e"' not in sheet:
        return {}
    errors = {}
    for attributes, shown in _ERROR.findall(sheet):
        if address := _ADDRESS.search(attributes):
            letters, row = address.groups()
            errors[int(row) - 1, column_number(letters) - 1] = shown.decode(errors="replace")
    return errors
