"""The certificates that this user has chosen to trust, one PEM file each."""

from collections.abc import Iterator
from pathlib import Path

from cryptography import x509

from onemb_desktop.domain.errors import InputError, explaining_write_errors
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing import certificates


class TrustStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _read_files(self) -> Iterator[tuple[Path, x509.Certificate]]:
        """Yield each file with its certificate. A file that cannot be read vouches for nobody."""
        for path in sorted(self._folder.glob("*.pem")):
            try:
                yield path, certificates.parse(path.read_bytes(), path.name)[0]
            except (OSError, InputError):
                continue

    def certificates(self) -> list[x509.Certificate]:
        return list(dict.fromkeys(certificate for _, certificate in self._read_files()))

    def add(self, certificate: x509.Certificate) -> None:
        path = self._folder / f"{certificates.fingerprint_digits(certificate)}.pem"
        with explaining_write_errors(path):
            self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, certificates.as_pem(certificate))

    def remove(self, certificate: x509.Certificate) -> None:
        for path, in_file in self._read_files():
            if in_file == certificate:
                with explaining_write_errors(path):
                    path.unlink(missing_ok=True)
