"""Tabs that come and go with what there is to show."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabBar

from onemb_desktop.domain.language import tr

T = TypeVar("T")


class TabChoice(QTabBar, Generic[T]):
    chosen = Signal()
    """Another tab was chosen, by the user or by `choose`."""

    def __init__(self) -> None:
        super().__init__(drawBase=False, expanding=False)
        self.setAccessibleName(tr("Details"))
        self._values: list[T] = []
        self.currentChanged.connect(self.chosen)

    @property
    def current(self) -> T:
        return self._values[self.currentIndex()]

    def offer(self, titles: Mapping[T, str]) -> None:
        """Show these tabs. The chosen one stays chosen if it is among them, and otherwise the first is."""
        if list(titles) == self._values:
            for index, title in enumerate(titles.values()):
                self.setTabText(index, title)
            return
        earlier = self.current if self._values else None
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            for title in titles.values():
                self.addTab(title)
            self._values = list(titles)
            self.setCurrentIndex(self._values.index(earlier) if earlier in self._values else 0)

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))
