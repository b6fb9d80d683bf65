"""The files that a table's cells name by their paths. Nothing outside the table's own folder is read."""

import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from onemb_desktop.domain.documents import DOCUMENT_ENDINGS, MISSING_FILE, OTHER_DOCUMENT_ENDINGS, PICTURE_ENDINGS
from onemb_desktop.domain.errors import InputError, cut_short, first_few, quoted
from onemb_desktop.domain.importing.records import Files, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.containers.nested_fields import unpack_json
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.text.encoding import as_text

_BETWEEN_PATHS = re.compile(r"[;；|\n]")
_LONGEST_CELL = 4000
_LONGEST_PATH = 1000
_HAS_ENDING_OR_FOLDER = re.compile(r"\.[A-Za-z0-9]{1,5}$|/")
_ENDINGS_OF_DELIVERABLES = (*DOCUMENT_ENDINGS, *OTHER_DOCUMENT_ENDINGS, *PICTURE_ENDINGS)
_ENDINGS_OF_TEXT = (".txt", ".md", ".markdown")
_MOST_WORDS_IN_A_NAME = 5
_NAMES_LISTED = 20
_ROWS_LOOKED_AT = 300
_LEAST_SHARE_OF_PATHS = 0.7


def paths_in(cell: object) -> tuple[str, ...]:
    """Read a list of paths, or paths with semicolons or line breaks between them."""
    unpacked = unpack_json(cell)
    listed = unpacked if isinstance(unpacked, list) else _BETWEEN_PATHS.split(str(cell))
    return tuple(filter(None, (str(path).strip().strip('"').replace("\\", "/") for path in listed)))


def _is_surely_a_path(path: str) -> bool:
    """Say whether words that name no file were meant to. "See the attached memo.pdf" was not."""
    if "://" in path or not path.lower().endswith((*_ENDINGS_OF_DELIVERABLES, *_ENDINGS_OF_TEXT)):
        return False
    if "/" in path:
        return " " not in path.partition("/")[0]
    return " " not in path and path.lower().endswith(_ENDINGS_OF_DELIVERABLES)


def _is_a_sentence(text: str) -> bool:
    return len(text.rpartition("/")[2].split()) > _MOST_WORDS_IN_A_NAME or text.endswith((".", "!", "?", "。"))


class NamedFiles:
    def __init__(self, source: Source, roots: Sequence[Path] = ()) -> None:
        """Look for files within these folders, or else within the source's own."""
        self._source = source
        self._roots = [root.resolve() for root in roots or [source.path.absolute().parent]]
        self._missing: dict[str, None] = {}
        self._doubtful: dict[str, None] = {}
        self._columns: dict[str, bool] = {}

    def _find(self, path: str) -> Path | None:
        if (
            "\0" in path or len(path) > _LONGEST_PATH or path.startswith("//")
        ):  # on Windows, that would reach another computer
            return None
        for root in self._roots:
            found = Path(os.path.realpath(root / path))
            if root in found.parents and os.path.exists(found):  # noqa: PTH110 (exists can raise)
                return found
        return None

    def read(self, paths: Sequence[str]) -> Files:
        """Read files and folders. Each file goes by its name alone, since the folders above it may name the model."""
        files: dict[str, bytes] = {}
        for path in paths:
            found = self._find(path)
            if found is None:
                self._missing[path] = None
                continue
            self._source.context.named_files.add(found)
            is_folder = found.is_dir()
            own = (
                folders.read_deliverables(found, self._source.warn)
                if is_folder
                else ((found.name, folders.read_file(found)),)
            )
            for name, data in own:
                if files.setdefault(name, data) != data:
                    raise InputError(tr("Two different files are called {name}. Rename one.", name=quoted(name)))
        return tuple(files.items())

    def attachments(self, paths: Sequence[str]) -> Files:
        """Read a task's files, with a stand-in for each that is missing."""
        paths = [piece for path in paths for piece in self._split_at_commas(path)]
        absent = [PurePosixPath(path) for path in paths if self._find(path) is None]
        return tuple(({path.name: MISSING_FILE for path in absent if path.suffix} | dict(self.read(paths))).items())

    def _split_at_commas(self, path: str) -> list[str]:
        pieces = [piece.strip() for piece in path.split(",")]
        return pieces if len(pieces) > 1 and not self._find(path) and any(map(self._names_a_file, pieces)) else [path]

    def _names_a_file(self, path: str) -> bool:
        return bool(_HAS_ENDING_OR_FOLDER.search(path) and self._find(path))

    def _paths_meant(self, cell: object) -> list[str]:
        """Return the paths that a cell may be; none where it is plainly something else."""
        text = str(cell)
        if len(text) > _LONGEST_CELL or not _HAS_ENDING_OR_FOLDER.search(text.strip(' "];\n').replace("\\", "/")):
            return []
        return [piece for path in paths_in(cell) for piece in self._split_at_commas(path)]

    def is_column_of_paths(self, header: str) -> bool:
        """Say whether most of a column's first cells look like paths, and some of them name files."""
        if header not in self._columns:
            rows = islice(self._source.rows(), _ROWS_LOOKED_AT)
            meant = [self._paths_meant(row[header]) for _, row in rows if row.get(header)]
            is_mostly_paths = sum(map(bool, meant)) > _LEAST_SHARE_OF_PATHS * len(meant)
            self._columns[header] = is_mostly_paths and any(
                self._names_a_file(path) for paths in meant for path in paths
            )
        return self._columns[header]

    def filled_in(self, response: ResponseRecord, header: str) -> ResponseRecord:
        """Put the files that a response names in place of its text. If any is missing, it is left without a text."""
        paths = self._paths_meant(response.text or "")
        if not paths:
            return response
        absent = [path for path in paths if not self._names_a_file(path)]
        if not absent:
            files = self.read(paths)
            own_text = _text_of(files)
            return response._replace(text=own_text, files=None if own_text else files or None)
        if all(map(_is_surely_a_path, absent)) or (
            not any(map(_is_a_sentence, absent)) and self.is_column_of_paths(header)
        ):
            self._missing |= dict.fromkeys(absent)
            return response._replace(text=None)
        if len(paths) == 1 and paths[0].lower().endswith(_ENDINGS_OF_DELIVERABLES):
            self._doubtful[paths[0]] = None
        return response

    def report(self) -> None:
        if self._missing:
            message = tr(
                "Files that it names were not found in its folder ({n:,}): {names}. Add them, and import it again.",
                n=len(self._missing),
                names=first_few([cut_short(path, 120) for path in self._missing], _NAMES_LISTED),
            )
            self._source.warn(message)
        if self._doubtful:
            message = tr(
                "Responses that end like a file's name, and name no file, are kept as text ({n:,}): {names}.",
                n=len(self._doubtful),
                names=first_few([quoted(text) for text in self._doubtful]),
            )
            self._source.warn(message)


def _text_of(files: Files) -> str | None:
    """Return the text of a response that is just one file of text."""
    if len(files) != 1:
        return None
    [(name, data)] = files
    return (as_text(data) or None) if name.lower().endswith(_ENDINGS_OF_TEXT) else None
