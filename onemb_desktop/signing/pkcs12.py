"""An identity as a PKCS#12 file: an organisation's certificate, or a backup."""

import unicodedata
import warnings
from contextlib import suppress

from asn1crypto import pkcs12 as asn1_pkcs12
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import pkcs12

from onemb_desktop.domain.errors import FilePassphraseError, InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.signing import certificates
from onemb_desktop.signing.certificates import Identity

_ROUNDS = 600_000
_FEWEST_RSA_BITS = 2048
_CURVES = (ec.SECP256R1, ec.SECP384R1, ec.SECP521R1)


def write(identity: Identity, passphrase: str) -> bytes:
    """Return the identity as a PKCS#12 file under a passphrase."""
    key = serialization.load_der_private_key(identity.key, None)
    assert isinstance(key, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey)
    encryption = (
        serialization.PrivateFormat.PKCS12.encryption_builder()
        .kdf_rounds(_ROUNDS)
        .key_cert_algorithm(pkcs12.PBES.PBESv2SHA256AndAES256CBC)
        .hmac_hash(hashes.SHA256())
        .build(_spellings(passphrase)[0])
    )
    name = certificates.signer_of(identity.certificate).name.encode()
    return pkcs12.serialize_key_and_certificates(name, key, identity.certificate, identity.chain, encryption)


def read(data: bytes, passphrase: str, file_name: str) -> Identity:
    """Return the identity in a PKCS#12 file, provided that it can sign today."""
    _check_is_pkcs12(data, file_name)
    try:
        contents = _decrypt(data, passphrase, file_name)
    except UnsupportedAlgorithm as error:
        raise _unfit_key(file_name) from error
    if contents.key is None or contents.cert is None:
        message = tr(
            "{file} does not hold both a private key and its certificate. Export it again with both.", file=file_name
        )
        raise InputError(message)
    if not _is_fit_to_sign(contents.key):
        raise _unfit_key(file_name)
    certificates.check_can_sign(contents.cert.certificate)
    chain = tuple(issuer.certificate for issuer in contents.additional_certs)
    return Identity(contents.cert.certificate, certificates.key_bytes(contents.key), chain)


def _check_is_pkcs12(data: bytes, file_name: str) -> None:
    """Tell a file of another kind from a wrong passphrase, which `cryptography` reports alike."""
    try:
        asn1_pkcs12.Pfx.load(data)["auth_safe"]["content_type"]  # it parses only what is looked up
    except (ValueError, TypeError, KeyError) as error:
        message = tr(
            "{file} is damaged, or is not a certificate with its key. Choose a .p12 or .pfx file.", file=file_name
        )
        raise InputError(message) from error


def _decrypt(data: bytes, passphrase: str, file_name: str) -> pkcs12.PKCS12KeyAndCertificates:
    for spelling in _spellings(passphrase):
        with suppress(ValueError, TypeError), warnings.catch_warnings(action="ignore"):  # it warns of older encodings
            return pkcs12.load_pkcs12(data, spelling or None)
    if not passphrase:
        raise FilePassphraseError(tr("{file} needs its passphrase.", file=file_name))
    raise FilePassphraseError(
        tr("That passphrase does not open {file}. If it is the right one, the file is damaged.", file=file_name)
    )


def _spellings(passphrase: str) -> list[bytes]:
    """Return the passphrase with its accents composed and, if that differs, decomposed.

    Keyboards differ in which they give, and other programs keep whichever was typed.
    """
    composed = unicodedata.normalize("NFC", passphrase).encode(errors="replace")
    decomposed = unicodedata.normalize("NFD", passphrase).encode(errors="replace")
    return [composed] if composed == decomposed else [composed, decomposed]


def _is_fit_to_sign(key: PrivateKeyTypes) -> bool:
    if isinstance(key, rsa.RSAPrivateKey):
        return key.key_size >= _FEWEST_RSA_BITS
    return isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, _CURVES)


def _unfit_key(file_name: str) -> InputError:
    message = tr(
        "The key in {file} cannot sign reports. onemb needs RSA of 2048 bits or more, or EC on P-256, P-384 or P-521.",
        file=file_name,
    )
    return InputError(message)
