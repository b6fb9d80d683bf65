"""Naming a file's encoding, with a line by which a person can check it."""

import codecs

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.encodings import FileEncoding
from onemb_desktop.domain.importing.records import ImportResult
from onemb_desktop.domain.language import tr


def line_as_read(encoding: FileEncoding) -> str:
    return tr(
        "Line {line} reads {text}. If that is garbled, choose another encoding.",
        line=encoding.line_number,
        text=quoted(encoding.line, len(encoding.line)),
    )


def encoding_notes(result: ImportResult) -> list[str]:
    """Name each file that was read in an encoding other than UTF-8, with a line to check it by."""
    notes = []
    for file, encoding in result.encodings.items():
        if encoding.readable and not encoding.is_utf_8:
            read_as = tr("{file} was read as {encoding}.", file=file, encoding=encoding_title(encoding.name))
            notes.append(f"{read_as} {line_as_read(encoding)}")
    return notes


def usual_encodings() -> dict[str, str]:
    """Return the title of each encoding that is offered, by Python's name for it."""
    return {
        "utf-8": "UTF-8",
        "cp1252": tr("Western European") + " (Windows-1252)",
        "mac-roman": tr("Western European") + " (Mac)",
        "gb18030": tr("Simplified Chinese") + " (GB18030)",
        "cp950": tr("Traditional Chinese") + " (Big5)",
        "cp932": tr("Japanese") + " (Shift JIS)",
        "cp949": tr("Korean") + " (EUC-KR)",
        "cp1250": tr("Central European") + " (Windows-1250)",
        "cp1251": tr("Cyrillic") + " (Windows-1251)",
        "cp1253": tr("Greek") + " (Windows-1253)",
        "cp1254": tr("Turkish") + " (Windows-1254)",
        "cp1255": tr("Hebrew") + " (Windows-1255)",
        "cp1256": tr("Arabic") + " (Windows-1256)",
        "utf-16-le": "UTF-16LE",
        "utf-16-be": "UTF-16BE",
    }


def encoding_title(name: str) -> str:
    """Name an encoding by its language, if it is a usual one."""
    return usual_encodings().get(codecs.lookup(name).name, name.upper())


def guessed_encoding_notice(name: str) -> str:
    """Warn the reader of an attached file that its encoding is a guess."""
    return tr(
        "This file is shown as {encoding}, which is a guess. Some letters or signs may be wrong.",
        encoding=encoding_title(name),
    )
