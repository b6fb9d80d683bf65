"""The threads and helper processes with which the window reads files."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from onemb_desktop.documents import jobs
from onemb_desktop.documents.model import CannotReadError
from onemb_desktop.documents.reading import DocumentReader, awaits_calculation, is_read_at_once, read_plain
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.reading.files.readable import Readable

Fetch = Callable[[str], bytes]
"""Gives a file's bytes by its path, on any thread."""


class DocumentLoader(QObject):
    """What the eye waits for has a process of its own, so that no page is drawn behind a long reading."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.quick_reader = DocumentReader()
        self.quick = Worker(self)
        """For pages and openings."""
        self.reader = DocumentReader()
        self.slow = Worker(self)
        """For whole files, and for matching long texts."""
        self.libreoffice = Worker(self)
        self._is_warm = False

    @property
    def busy(self) -> bool:
        return self.quick.busy or self.slow.busy or self.libreoffice.busy

    def _warm_up(self) -> None:
        """Start the quick helper ahead of the first file."""
        if not self._is_warm:
            self._is_warm = True
            self.quick.start(self._load_readers, lambda _: None)

    def read_ahead(self, path: str, fetch: Fetch, topic: object) -> None:
        """Get ready to show a file that is likely to be wanted next."""
        self._warm_up()
        self.slow.start(lambda: self.reader.read_ahead(path, fetch(path)), lambda _: None, topic)

    def _load_readers(self) -> None:
        with suppress(CannotReadError):  # the first file will report it
            self.quick_reader.helper.run(jobs.load_readers)

    def drop(self, topic: object) -> None:
        for worker in (self.quick, self.slow, self.libreoffice):
            worker.drop(topic)

    def stop(self) -> None:
        self.quick_reader.close()
        self.reader.close()
        for worker in (self.quick, self.slow, self.libreoffice):
            worker.stop()


def _with_parts(readable: Readable) -> Readable:
    """Work out on this thread what the main one would else have to."""
    _ = readable.parts, readable.has_words
    return readable


class FileSet(QObject):
    """The files of a response or a task. Each arrives as an opening, then whole, and then calculated."""

    arrived = Signal(str)
    """More of the file with this path can be shown."""
    completed = Signal()
    """All have been read whole, or some have changed since."""

    def __init__(self, parent: QObject, loader: DocumentLoader) -> None:
        super().__init__(parent)
        self._loader = loader
        self.paths: Sequence[str] = ()
        self._fetch: Fetch = lambda _: b""
        self._readables: dict[str, Readable] = {}
        self._topics = (object(), object(), object())
        self.destroyed.connect(partial(_drop_all, loader, self._topics))
        self._superseded = threading.Event()
        self._wanted = ""
        self.is_complete = True

    def replace(self, paths: Sequence[str], fetch: Fetch, first: str | None = None) -> None:
        """Take other files, and start reading them. `first` is the one that is about to be shown."""
        _drop_all(self._loader, self._topics)
        self._superseded.set()
        self._superseded = threading.Event()
        self.paths = paths
        self._fetch = fetch
        self._readables = {}
        self._wanted = ""
        self.is_complete = not paths
        if first and first in paths:
            self.open(first)
        if paths:
            read = partial(self._read_all, paths, fetch, self._superseded)
            self._loader.slow.start(read, self._take_all, self._topics[0])

    def get(self, path: str) -> Readable | None:
        """Return as much of a file as has been read."""
        return self._readables.get(path)

    def open(self, path: str) -> Readable | None:
        """Return as much of a file as has been read. Plain text is read now, and any other file as soon as can be."""
        if path in self._readables or path == self._wanted:
            return self.get(path)
        data = self._fetch(path)
        if is_read_at_once(path, data):
            self._readables[path] = Readable.of_file(path, data, read_plain(path, data))
        else:
            self._wanted = path
            self._loader.quick.start(partial(self._read_opening, path, data), self._take_one, self._topics[1])
        return self.get(path)

    def _read_opening(self, path: str, data: bytes) -> Readable | None:
        loader = self._loader
        document = loader.reader.already_read(path, data) or loader.quick_reader.read_opening(path, data)
        return _with_parts(Readable.of_file(path, data, document)) if document else None

    def _read_all(self, paths: Sequence[str], fetch: Fetch, superseded: threading.Event) -> list[Readable]:
        readables = []
        for path in paths:
            if superseded.is_set():
                break
            data = fetch(path)
            readables.append(_with_parts(Readable.of_file(path, data, self._loader.reader.read(path, data))))
        return readables

    def _take_one(self, future: Future[Readable | None]) -> None:
        readable = future.result()
        if readable and readable.path not in self._readables:
            self._readables[readable.path] = readable
            self.arrived.emit(readable.path)

    def _take_all(self, future: Future[list[Readable]]) -> None:
        changed = []
        for readable in future.result():
            earlier = self.get(readable.path)
            if earlier is None or earlier.document is not readable.document:
                self._readables[readable.path] = readable
                changed.append(readable.path)
        self.is_complete = True
        for path in changed:
            self.arrived.emit(path)
        self.completed.emit()
        if lacking := [one for one in self._readables.values() if awaits_calculation(one.document)]:
            first = next((one for one in lacking if one.path == self._wanted), lacking[0])
            self._loader.libreoffice.start(partial(self._calculate, first), self._take_all, self._topics[2])

    def _calculate(self, file: Readable) -> list[Readable]:
        document = self._loader.reader.read_calculated(file.path, file.data)
        return [_with_parts(Readable.of_file(file.path, file.data, document))]


def _drop_all(loader: DocumentLoader, topics: Sequence[object]) -> None:
    for topic in topics:
        loader.drop(topic)
