"""The signers whom this user trusts: themselves, and those whom they have remembered."""

from pathlib import Path

from cryptography import x509

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import identity
from onemb_desktop.operations.report.chosen_files import read_chosen_file
from onemb_desktop.signing import certificates, pades
from onemb_desktop.signing.trusted import TrustStore

_SHORTEST_PREFIX = 8
_LONGEST_QUOTE = 80
_PDF_HEADER_WITHIN = 1024
"""How many bytes into a file a PDF's header may stand."""


def _trust_store() -> TrustStore:
    return TrustStore(locations.home() / "trusted")


def trusted_certificates() -> list[x509.Certificate]:
    return [*identity.identity_store().own_certificates(), *_trust_store().certificates()]


def remembered() -> list[Signer]:
    """Return the signers whom the user has remembered, by name."""
    signers = [certificates.signer_of(certificate) for certificate in _trust_store().certificates()]
    return sorted(signers, key=lambda signer: (signer.name.casefold(), signer.fingerprint))


def remember(certificate: bytes) -> Signer:
    """Trust a certificate, given as PEM or DER. Of a chain, only the first is trusted."""
    first = certificates.parse(certificate, tr("That file"))[0]
    _trust_store().add(first)
    return certificates.signer_of(first)


def read_signer(path: Path) -> tuple[Signer, bytes]:
    """Return whose certificate or signed report this is, and the certificate to `remember`."""
    data = read_chosen_file(path)
    if b"%PDF-" in data[:_PDF_HEADER_WITHIN]:
        data = _certificate_in_report(data, path.name)
    first = certificates.parse(data, path.name)[0]
    return certificates.signer_of(first), certificates.as_pem(first)


def _certificate_in_report(pdf: bytes, file_name: str) -> bytes:
    verification = pades.check(pdf, trusted=())
    if not (verification.unchanged and verification.certificate):
        raise InputError(
            tr("No signer can be taken from {file}. {reason}", file=file_name, reason=verification.problem)
        )
    return verification.certificate.encode()


def same_fingerprint(signer: Signer, typed: str) -> bool:
    return _digits(signer.fingerprint) == _digits(typed)


def forget(name_or_fingerprint: str) -> Signer:
    """Stop trusting the one remembered signer who matches."""
    matches = _find_remembered(name_or_fingerprint)
    if not matches:
        who = quoted(name_or_fingerprint, _LONGEST_QUOTE)
        raise InputError(tr("No remembered signer has the name or fingerprint {who}.", who=who))
    if len(matches) > 1:
        who = quoted(name_or_fingerprint)
        raise InputError(tr("Several remembered signers match {who}. Give the whole fingerprint.", who=who))
    _trust_store().remove(matches[0])
    return certificates.signer_of(matches[0])


def _find_remembered(name_or_fingerprint: str) -> list[x509.Certificate]:
    """Return the certificates whose fingerprint starts so or, if there are none, those with that name."""
    prefix = _digits(name_or_fingerprint)
    name = name_or_fingerprint.strip().casefold()
    by_fingerprint = []
    by_name = []
    for certificate in _trust_store().certificates():
        signer = certificates.signer_of(certificate)
        if len(prefix) >= _SHORTEST_PREFIX and _digits(signer.fingerprint).startswith(prefix):
            by_fingerprint.append(certificate)
        if signer.name.casefold() == name:
            by_name.append(certificate)
    return by_fingerprint or by_name


def _digits(fingerprint: str) -> str:
    """Return a fingerprint in capitals, without the colons or spaces that it was typed with."""
    return "".join(fingerprint.replace(":", "").split()).upper()
