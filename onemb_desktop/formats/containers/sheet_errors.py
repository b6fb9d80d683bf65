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


def by_sheet(file: BinaryIO) -> dict[str, Errors]:
    """Nothing for a workbook of another kind."""
    try:
        with ZipFile(file) as book:
            links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
            parts = {link.attrib["Id"]: PurePosixPath("/xl", link.attrib["Target"]) for link in links}
            return {
                sheet.attrib["name"]: _errors(book.read(str(parts[link])[1:]))
                for sheet in ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
                for name, link in sheet.items()
                if name.endswith("}id")
            }
    except (BadZipFile, LookupError, ValueError, ElementTree.ParseError, zlib.error):
        return {}


def _errors(sheet: bytes) -> Errors:
    found = {}
    for attributes, shown in _ERROR.findall(sheet) if b't="e"' in sheet else ():
        if address := _ADDRESS.search(attributes):
            found[int(address[2]) - 1, column_number(address[1]) - 1] = shown.decode(errors="replace")
    return found
