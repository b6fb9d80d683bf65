"""What of a file cannot be read, and what of it a model was not sent."""

from enum import StrEnum
from typing import NamedTuple


class GapKind(StrEnum):
    """Stored with calls."""

    # The whole file
    DAMAGED = "damaged"
    ENCRYPTED = "encrypted"
    TOO_LARGE = "too_large"
    UNKNOWN = "unknown"
    MISSING = "missing"

    # A part of it
    CUT_SHORT = "cut_short"
    """What lies past the most pages or cells that are read."""
    CHART = "chart"
    DIAGRAM = "diagram"
    EQUATION = "equation"
    OBJECT = "object"
    """An embedded file, a video or a sound."""
    BAD_PICTURE = "bad_picture"
    OFF_PAGE = "off_page"
    UNCALCULATED = "uncalculated"

    # What the expert sees, and a model was not sent
    PICTURE = "picture"
    SCANNED_PAGE = "scanned_page"
    PAGE_WITH_PICTURES = "page_with_pictures"
    NO_ROOM_FOR_PICTURE = "no_room_for_picture"
    NO_ROOM = "no_room"
    """Parts that match the criterion less than those which filled the context."""
    NOT_CHOSEN = "not_chosen"
    """A file that is not among the best matches for a leaf of a tree."""
    ATTACHMENT = "attachment"
    """The judge was made before judges were sent attachments."""


class Gap(NamedTuple):
    kind: GapKind
    number: int = 1


class Omission(NamedTuple):
    """Something of one file that a model was not sent."""

    file: str
    gap: Gap
    of_task: bool = False


MISSING_FILE = b"\0onemb: this file was not found\0"
"""Stored in place of an attachment that a table names and an import did not find, so that its lack is never silent."""

WORD_ENDINGS = (".docx", ".docm", ".dotx")
SLIDES_ENDINGS = (".pptx", ".pptm")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xltx")
OFFICE_ENDINGS = (*WORD_ENDINGS, *SLIDES_ENDINGS, *WORKBOOK_ENDINGS)
DOCUMENT_ENDINGS = (".pdf", *OFFICE_ENDINGS)
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")


OTHER_DOCUMENT_ENDINGS = (".doc", ".xls", ".xlsb", ".ppt", ".odt", ".ods", ".odp", ".rtf")
"""Of documents that onemb cannot read."""
