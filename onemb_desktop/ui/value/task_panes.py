"""What the lists of tasks on the Value page share."""

from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.ui.widgets.layouts import Item, column, frame


def task_place(key: str, domain: str, subset: str) -> str:
    """Write the line that stands under a task's title."""
    return " · ".join(filter(None, (key, domain, subset)))


def holds_every_word(text: str, search: str) -> bool:
    text = text.casefold()
    return all(word in text for word in search.casefold().split())


def list_beside_task(task_list: QWidget, heading: tuple[Item, ...], task_text: QWidget) -> QSplitter:
    """Put a list at the left, and the selected task's heading and text at the right."""
    top = column(*heading, spacing=6, margins=(16, 4))
    panes = QSplitter(handleWidth=14, childrenCollapsible=False)
    panes.setStyleSheet("QSplitter::handle { background: transparent }")
    panes.addWidget(task_list)
    panes.addWidget(frame(column(top, task_text, spacing=6, margins=(2, 10)), "card"))
    return panes
