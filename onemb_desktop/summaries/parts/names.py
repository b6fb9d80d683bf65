"""What a criterion or a model is called."""

from collections.abc import Sequence

from onemb_desktop.domain.language import tr


def listed(items: Sequence[str], last_joint: str) -> str:
    """Join words with commas, and the last two with `last_joint`, such as " and "."""
    *others, last = items
    return tr(", ").join(others) + last_joint + last if others else last


def criterion_name(key: str, text: str) -> str:
    """Return a criterion's text or, where the project holds none, a name made from its id."""
    return text or tr("Criterion {id}", id=key)
