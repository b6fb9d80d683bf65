"""Reading and drawing pictures."""

import io

from PIL import Image, ImageOps

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError, Document, DrawnPage, Kind, Page, Picture, Section
from onemb_desktop.domain.documents import Gap, GapKind

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
LONGEST_SIDE = 1568
"""In pixels, of what a model is sent."""
_JPEG_QUALITY = 88
_MOST_PNG_BYTES = 600_000
"""A larger one is a photograph or a scan, and is sent as a JPEG."""
_POINTS_PER_PIXEL = 0.75
_SIXTEEN_TO_EIGHT_BITS = 1 / 256


def open_picture(data: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    if image.width * image.height > limits.PIXELS:
        raise CannotReadError(GapKind.TOO_LARGE)
    return image


def _upright_on_white(image: Image.Image) -> Image.Image:
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I;16"):
        upright = upright.point(lambda value: value * _SIXTEEN_TO_EIGHT_BITS)
    if not upright.has_transparency_data:
        return upright.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA")).convert("RGB")


def as_picture(image: Image.Image) -> Picture:
    """Make a copy that is small enough to send, and has no metadata."""
    copy = _upright_on_white(image)
    copy.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    copy.info.clear()
    if image.format != "JPEG":
        png = io.BytesIO()
        copy.save(png, "PNG", compress_level=3)
        if png.tell() <= _MOST_PNG_BYTES:
            return Picture(png.getvalue(), "image/png", *copy.size)
    jpeg = io.BytesIO()
    copy.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return Picture(jpeg.getvalue(), "image/jpeg", *copy.size)


def embedded_picture(data: bytes) -> Picture | None:
    """Read a picture from within a document; None if it is damaged, or of a kind such as EMF."""
    try:
        return as_picture(open_picture(data))
    except (OSError, ValueError, SyntaxError, CannotReadError, Image.DecompressionBombError):
        return None


def read_picture(data: bytes) -> Document:
    try:
        image = open_picture(data)
    except Image.DecompressionBombError as error:
        raise CannotReadError(GapKind.TOO_LARGE) from error
    picture = as_picture(image)
    scale = _POINTS_PER_PIXEL * max(image.size) / max(picture.width, picture.height)
    has_more_frames = image.format != "MPO" and getattr(image, "is_animated", False)
    return Document(
        Kind.PICTURE,
        sections=(Section((picture,)),),
        pages=(Page(picture.width * scale, picture.height * scale),),
        gaps=(Gap(GapKind.CUT_SHORT),) if has_more_frames else (),
    )


def draw_picture(data: bytes, width: int) -> DrawnPage:
    image = _upright_on_white(open_picture(data))
    height = max(round(image.height * width / image.width), 1)
    return DrawnPage(width, height, image.resize((width, height), Image.Resampling.LANCZOS).tobytes())
