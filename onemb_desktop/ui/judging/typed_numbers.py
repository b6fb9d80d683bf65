"""Reading numbers from fields. An empty field gives None, and a refusal names the field."""

from PySide6.QtWidgets import QLineEdit

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.text.numbers import number


def typed_number(box: QLineEdit) -> float | None:
    if not box.text().strip():
        return None
    try:
        return float(number(box.text()))
    except InputError as error:
        raise InputError(f"{box.accessibleName()}: {error}") from error


def typed_count(box: QLineEdit) -> int | None:
    value = typed_number(box)
    if value is None:
        return None
    if value != int(value):
        raise InputError(f"{box.accessibleName()}: " + tr("{value} is not a whole number.", value=quoted(box.text())))
    return int(value)
