"""A copy of a file that does not say who or what made it, or where. What it shows stays the same."""

import io
import re
from typing import Any

from PIL import ExifTags, Image, ImageSequence

from onemb_desktop.documents import signatures
from onemb_desktop.documents.office.package import Element, Package, local, name_of, parse, serialise, within
from onemb_desktop.documents.pictures import open_picture

_SOMEBODY = "Author"
_PERSONAL_ATTRIBUTES = ("author", "initials", "userId", "userName", "providerId", "displayName", "editedBy")
_PEOPLE = ("cmAuthor", "author", "userInfo")
_ELEMENTS_DROPPED = ("absPath", "fileVersion", "fileSharing", "docVars", "mailMerge", "attachedTemplate")
_WITH_PERSONAL_ATTRIBUTES = re.compile(
    rb"[aA]uthor|userId|userName|providerId|editedBy|absPath|fileVersion|fileSharing"
)
_WITH_PATHS = re.compile(rb"External|cNvPr|docPr|docVars|mailMerge|attachedTemplate|imagedata")
_PATH = re.compile(r"(?:file:|[A-Za-z]:[\\/]|[\\/~])\S.*")
_WEB_ADDRESS = re.compile(r"(https?|mailto):", re.IGNORECASE)
_PDF_KEYS_DROPPED = ("/Metadata", "/PieceInfo", "/PTEX.FileName", "/PTEX.InfoDict")
_NEEDED_TO_DRAW = ("transparency", "icc_profile", "gamma", "dpi", "duration", "loop", "background")
_HARMLESS = re.compile(r"jfif.*|srgb|chromaticity|interlace|aspect|progressi.*|version|compression|adobe.*|resolution")


def without_metadata(data: bytes) -> bytes:
    if signatures.is_zip(data):
        return Package(data).rewritten(_part_without_metadata)
    if signatures.is_picture(data):
        return _picture_without_metadata(data)
    return _pdf_without_metadata(data)


# Office files


def _part_without_metadata(name: str, data: bytes) -> bytes:
    if signatures.is_zip(data):  # a chart's own workbook, say
        return without_metadata(data)
    if signatures.is_picture(data):
        try:
            return _picture_without_metadata(data)
        except OSError:
            return data
    if name.startswith("docProps/") and name.endswith(".xml") and data:
        root = parse(data)
        root[:] = []
        return serialise(root)
    if not name.endswith((".xml", ".rels")) or not (_WITH_PERSONAL_ATTRIBUTES.search(data) or _WITH_PATHS.search(data)):
        return data
    root = parse(data)
    _drop_people(root)
    _drop_paths(root)
    return serialise(root)


def _drop_people(root: Element) -> None:
    authors = [author.text for author in within(root, "author") if author.text]
    for comment in within(root, "comment"):  # Excel begins each with its author's name
        for run in within(comment, "t")[:1]:
            for author in authors:
                run.text = (run.text or "").replace(f"{author}:", f"{_SOMEBODY}:", 1)
    for element in root.iter("{*}*"):
        is_person = name_of(element) in _PEOPLE
        if is_person and element.text and not element.text.startswith("tc="):  # which links a thread
            element.text = _SOMEBODY
        for key in element.attrib:
            is_name = local(key) in _PERSONAL_ATTRIBUTES or (is_person and key == "name")
            if is_name and name_of(element) != "table":  # whose formulas use its displayName
                element.set(key, _SOMEBODY)


def _drop_paths(root: Element) -> None:
    for element in within(root, *_ELEMENTS_DROPPED):
        element.getparent().remove(element)
    for link in within(root, "Relationship"):
        if link.get("TargetMode") == "External" and not _WEB_ADDRESS.match(link.get("Target", "")):
            link.set("Target", _last_name(link.get("Target", "")))
    for drawing in within(root, "cNvPr", "docPr", "imagedata"):
        for key, value in drawing.items():
            if _PATH.match(value):
                drawing.set(key, _last_name(value))


def _last_name(path: str) -> str:
    return re.split(r"[\\/]", path)[-1]


# Pictures


def _picture_without_metadata(data: bytes) -> bytes:
    """Save a picture again with only what it needs to be drawn. One that has nothing else stays as it is."""
    image = open_picture(data)
    image.load()  # a PNG may keep its text after its pixels
    if image.format != "TIFF" and all(
        key in _NEEDED_TO_DRAW or _HARMLESS.fullmatch(key) for key in map(str, image.info)
    ):
        return data
    options: dict[str, Any] = {key: value for key, value in image.info.items() if key in _NEEDED_TO_DRAW}
    if orientation := image.getexif().get(ExifTags.Base.Orientation):
        options["exif"] = Image.Exif()
        options["exif"][ExifTags.Base.Orientation] = orientation
    copy = io.BytesIO()
    if image.format in ("JPEG", "MPO"):
        image.info.clear()
        image.save(copy, "JPEG", qtables=image.quantization, **options)  # type: ignore[attr-defined]
        return copy.getvalue()
    frames = [frame.copy() for frame in ImageSequence.Iterator(image)]
    for frame in frames:
        frame.info.clear()
    if len(frames) > 1:
        options |= {"save_all": True, "append_images": frames[1:]}
    frames[0].save(copy, image.format, lossless=True, **options)
    return copy.getvalue()


# PDF


def _pdf_without_metadata(data: bytes) -> bytes:
    import pypdf  # noqa: PLC0415 (only a PDF needs it)

    reader = pypdf.PdfReader(io.BytesIO(data))
    _drop_from_pdf(reader.root_object)
    writer = pypdf.PdfWriter()
    writer.clone_reader_document_root(reader)
    writer.pdf_header = reader.pdf_header
    writer.metadata = None
    copy = io.BytesIO()
    writer.write(copy)
    return copy.getvalue()


def _drop_from_pdf(root: Any) -> None:
    """Go through all that a PDF's root leads to, and drop the metadata and the comments' authors."""
    waiting = [root]
    seen = set()
    while waiting:
        item = waiting.pop().get_object()
        if id(item) in seen or not isinstance(item, dict | list):
            continue
        seen.add(id(item))
        if isinstance(item, list):
            waiting += item
            continue
        for key in _PDF_KEYS_DROPPED:
            item.pop(key, None)
        if "/Rect" in item and item.get("/Subtype") != "/Widget":
            item.pop("/T", None)
        waiting += item.values()
