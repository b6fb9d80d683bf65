"""What a helper process is asked to do. Each job loads its own libraries, which the program that asks never needs."""

import importlib

from onemb_desktop.documents.model import Document, DrawnPage, Kind, Picture, unreadable
from onemb_desktop.domain.documents import GapKind

_READERS = ("pdf", "pictures", "office.workbook", "office.word")


def load_readers() -> None:
    """Get ready, so that the first file shows sooner."""
    for name in _READERS:
        importlib.import_module(f"onemb_desktop.documents.{name}")


def read_pdf(data: bytes, opening: bool) -> Document:
    from onemb_desktop.documents import pdf

    return pdf.read_pdf(data, opening=opening)


def read_picture(data: bytes, opening: bool) -> Document:
    from onemb_desktop.documents import pictures

    return pictures.read_picture(data)


def read_office(data: bytes, opening: bool, calculated: bytes | None = None) -> Document:
    """Read a zip as what its main part says it is, whatever the file is called."""
    from onemb_desktop.documents.office.package import Package, name_of

    package = Package(data)
    main = package.xml(package.main_part)
    match "" if main is None else name_of(main):
        case "document":
            from onemb_desktop.documents.office.word import WordReader

            return WordReader(package).read()
        case "presentation":
            from onemb_desktop.documents.office.slides import read_slides

            return read_slides(package)
        case "workbook":
            from onemb_desktop.documents.office.workbook import WorkbookReader

            return WorkbookReader(package, calculated).read(opening=opening)
        case _:
            return unreadable(GapKind.UNKNOWN)


def read_delimited(file: Document) -> Document:
    from onemb_desktop.documents import delimited

    return delimited.read_delimited(file)


def draw(kind: Kind, data: bytes, index: int, width: int) -> DrawnPage:
    """Draw a page of a PDF, or a picture, at a width in pixels."""
    from onemb_desktop.documents import pdf, pictures

    return pdf.draw_page(data, index, width) if kind is Kind.PDF else pictures.draw_picture(data, width)


def picture_of_page(data: bytes, index: int, aspect: float) -> Picture:
    """Draw a page of a PDF for a model. `aspect` is its width over its height."""
    from PIL import Image

    from onemb_desktop.documents import pdf, pictures

    page = pdf.draw_page(data, index, max(round(pictures.LONGEST_SIDE * min(aspect, 1)), 1))
    return pictures.as_picture(Image.frombytes("RGB", (page.width, page.height), page.rgb))


def without_metadata(data: bytes) -> bytes:
    from onemb_desktop.documents import metadata

    return metadata.without_metadata(data)


def without_links(data: bytes) -> bytes:
    from onemb_desktop.documents.office import outside_links

    return outside_links.without_links(data)
