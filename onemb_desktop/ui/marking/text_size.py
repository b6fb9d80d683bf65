"""The size of Mark's text, which the expert steps up and down."""

from onemb_desktop.ui import preferences

_PERCENTAGES = (80, 90, 100, 110, 125, 140, 160, 180)
LARGEST_RUBRIC_SCALE = 1.4


def text_scale() -> float:
    """Return the chosen size, where 1 is the usual."""
    return _PERCENTAGES[_chosen_step()] / 100


def step_text_size(by: int) -> None:
    """Choose the next larger size (1) or smaller size (-1), if there is one."""
    step = min(max(_chosen_step() + by, 0), len(_PERCENTAGES) - 1)
    preferences.put("text_size", _PERCENTAGES[step])


def _chosen_step() -> int:
    saved = preferences.get("text_size", 100)
    nearest = min(_PERCENTAGES, key=lambda percentage: abs(percentage - saved))
    return _PERCENTAGES.index(nearest)
