"""The signers whom this user trusts: themselves, and those whom they have remembered."""

from pathlib import Path

from cryptography import x509

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import identity
from onemb_desktop.signing import certificates, pades
from onemb_desktop.signing.trusted import TrustStore

_SHORTEST_PREFIX = 8


def _store() -> TrustStore:
    return TrustStore(locations.home() / "trusted")


def trusted_certificates() -> list[x509.Certificate]:
    return [*identity.store().own_certificates(), *_store().certificates()]


def remembered() -> list[Signer]:
    signers = map(certificates.signer_of, _store().certificates())
    return sorted(signers, key=lambda signer: (signer.name.casefold(), signer.fingerprint))


def remember(certificate: bytes) -> Signer:
    """PEM or DER. Of a chain, only the first certificate is trusted."""
    first = certificates.parse(certificate, tr("That file"))[0]
    _store().add(first)
    return certificates.signer_of(first)


def signer_in(path: Path) -> tuple[Signer, bytes]:
    """Whose certificate or signed report this is, and the certificate to `remember`."""
    data = identity.read_file(path)
    if b"%PDF-" in data[:1024]:
        found = pades.check(data, ())
        if not (found.unchanged and found.certificate):
            raise InputError(tr("No signer can be taken from {file}. {reason}", file=path.name, reason=found.problem))
        data = found.certificate.encode()
    first = certificates.parse(data, path.name)[0]
    return certificates.signer_of(first), certificates.as_pem(first)


def _digits(fingerprint: str) -> str:
    return "".join(fingerprint.replace(":", "").split()).upper()


def same_fingerprint(signer: Signer, typed: str) -> bool:
    return _digits(signer.fingerprint) == _digits(typed)


def forget(who: str) -> Signer:
    """By fingerprint or its start, or else by name."""
    known = {certificate: certificates.signer_of(certificate) for certificate in _store().certificates()}
    start = _digits(who)
    found = [
        certificate
        for certificate, signer in known.items()
        if len(start) >= _SHORTEST_PREFIX and _digits(signer.fingerprint).startswith(start)
    ] or [certificate for certificate, signer in known.items() if signer.name.casefold() == who.strip().casefold()]
    if not found:
        raise InputError(tr("No remembered signer has the name or fingerprint {who}.", who=quoted(who, 80)))
    if len(found) > 1:
        raise InputError(tr("Several remembered signers match {who}. Give the whole fingerprint.", who=quoted(who)))
    _store().remove(found[0])
    return known[found[0]]
