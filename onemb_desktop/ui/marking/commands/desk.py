"""What a command may ask of the page."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.marking.views.mark_view import MarkView
from onemb_desktop.ui.workspace import Workspace

Commands = dict[str, Callable[[], object]]


@dataclass(frozen=True)
class Desk:
    page: QWidget
    """The parent for dialogs."""
    workspace: Workspace
    state: MarkingState
    view: Callable[[], MarkView]
    """Returns the view that is showing."""
    say: Callable[[str], None]
    command: Callable[[str], object]
