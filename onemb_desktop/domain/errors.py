"""Errors that a user can act on. Each message says what, where and what to do."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from onemb_desktop.domain.file_names import may_be_too_long_here
from onemb_desktop.domain.language import tr, trn

_WINDOWS_ACCESS_DENIED = 5
_WINDOWS_SHARING_VIOLATION = 32


class OnembError(Exception):
    """The base of every error that a front end shows as a plain message."""


class StoreError(OnembError):
    """A file cannot be opened or written."""


class LockedError(StoreError):
    """Another program is writing to the project."""


class DamagedError(StoreError):
    """A project or packet does not hold what was written to it."""


class FileLostError(StoreError):
    """An open project's file has been deleted, moved or replaced."""


class RunStoppedError(OnembError):
    """No call to a model can succeed until the user does something."""


class TurnedAwayError(RunStoppedError):
    """A provider has certainly not taken a request."""


class InputError(OnembError):
    """Something typed or imported cannot be used."""


class GoneError(InputError):
    """What was asked for has been removed since it was listed."""


class MissingRaterError(InputError):
    """A file holds marks and does not say whose they are."""


class MarkedChangeError(InputError):
    """A prompt or a weight's sign would change under existing marks; the user must say whether they still count."""


class IdentityError(OnembError):
    """The signing identity is missing or cannot be used."""


class PassphraseError(IdentityError):
    """The identity needs a passphrase, and none or a wrong one was given."""


class FilePassphraseError(InputError):
    """A PKCS#12 file needs its passphrase, and none or a wrong one was given."""


class CertificateError(IdentityError):
    """A certificate is out of date, or is not meant for signing."""


class TransitPassphraseError(InputError):
    """An encrypted packet needs its passphrase, and none or a wrong one was given."""


class CancelledError(OnembError):
    """The user stopped the work. Nothing changed."""


class ProblemsError(InputError):
    """An import's problems. The message has the first few, and `problems` the rest too."""

    def __init__(self, message: str, problems: list[str]) -> None:
        super().__init__(message)
        self.problems = problems


class Problems:
    """Collects what is wrong with an import, so that all of it is told at once."""

    SHOWN = 20
    KEPT = 10_000

    def __init__(self) -> None:
        self.messages: list[str] = []
        self.count = 0

    def add(self, message: str) -> None:
        self.count += 1
        if len(self.messages) < self.KEPT:
            self.messages.append(message)

    def first(self, most: int) -> list[str]:
        """Return the first messages, and a line that counts the rest."""
        lines = self.messages[:most]
        if more := self.count - len(lines):
            lines.append(trn("…and {n} more problem.", "…and {n} more problems.", more))
        return lines

    def raise_any(self) -> None:
        if self.count:
            lines = [tr("Nothing was imported. Correct this and import again:"), *self.first(self.SHOWN)]
            raise ProblemsError("\n".join(lines), self.first(self.KEPT))


def describe_place(file: str, line: int) -> str:
    return tr("{file}, line {line}", file=file, line=line) if line else file


def quoted(value: object, limit: int = 60) -> str:
    """Quote a user's value, on one line and short enough for a message."""
    return f"“{cut_short(str(value), limit)}”"


def cut_short(text: str, limit: int) -> str:
    """Put a text on one line of at most this many characters."""
    text = " ".join(text.split())
    return text[: limit - 1] + "…" if len(text) > limit else text


def first_few(names: Sequence[str], limit: int = 5) -> str:
    """List the first few names, with an ellipsis if there are more."""
    return ", ".join(names[:limit]) + (", …" if len(names) > limit else "")


def disk_full(path: Path) -> StoreError:
    return StoreError(tr("The disk is full, so {file} was not changed. Free some space and try again.", file=path.name))


def read_only(path: Path) -> StoreError:
    message = tr(
        "{file} cannot be written: it or its folder is read-only. Use a folder that you can write to.", file=path
    )
    return StoreError(message)


def too_long(path: Path) -> StoreError:
    return StoreError(
        tr("The path of {file} is too long for this system. Use a shorter name, or a folder higher up.", file=path.name)
    )


def _held_open(error: OSError) -> bool:
    """Say whether Windows refused to replace a file because another program has it open."""
    code = getattr(error, "winerror", None)
    is_rename = error.filename2 is not None
    return code == _WINDOWS_SHARING_VIOLATION or (code == _WINDOWS_ACCESS_DENIED and is_rename)


@contextmanager
def explaining_write_errors(path: Path) -> Iterator[None]:
    """Turn the system's refusals to write `path` into messages."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise disk_full(path) from error
        if error.errno == errno.ENAMETOOLONG or (error.errno == errno.ENOENT and may_be_too_long_here(path)):
            raise too_long(path) from error
        if _held_open(error):
            message = tr(
                "{file} cannot be replaced: it is open in another program, or read-only. Close it and try again.",
                file=path.name,
            )
            raise StoreError(message) from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise read_only(path) from error
        if error.errno == errno.ENOENT:
            raise StoreError(tr("The folder {folder} does not exist. Choose another.", folder=path.parent)) from error
        raise StoreError(tr("{file} cannot be written: {reason}.", file=path, reason=error.strerror)) from error
