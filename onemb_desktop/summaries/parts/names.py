"""What a criterion or a model is called."""

from onemb_desktop.domain.language import tr


def criterion_name(key: str, text: str) -> str:
    """Return a criterion's text or, where the project holds none, a name made from its id."""
    return text or tr("Criterion {id}", id=key)
