"""The lead's logo, made to the one size that page one has room for."""

import io

from PIL import Image, ImageOps

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr

WIDTH = 150
HEIGHT = 34
"""In points."""
_PIXELS = (WIDTH * 5, HEIGHT * 5)


def fit_logo(picture: bytes, file_name: str) -> bytes:
    """Return a picture as a PNG, scaled to fit and set at the left of a white ground."""
    try:
        with Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")) as image:
            fitted = ImageOps.contain(ImageOps.exif_transpose(image).convert("RGBA"), _PIXELS)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(
            tr("{file} cannot be read as a picture. Save the logo as PNG or JPEG.", file=file_name)
        ) from error
    ground = Image.new("RGB", _PIXELS, "white")
    ground.paste(fitted, (0, (ground.height - fitted.height) // 2), mask=fitted)
    return _as_png(ground)


def blank_logo() -> bytes:
    """Return what takes a logo's place when a signed report's pages are set again."""
    return _as_png(Image.new("RGB", (1, 1), "white"))


def _as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
