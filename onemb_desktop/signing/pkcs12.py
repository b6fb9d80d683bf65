"""An identity as a PKCS#12 file: an organisation's certificate, or a backup."""

import unicodedata
import warnings
from contextlib import suppress

from asn1crypto import pkcs12 as asn1_pkcs12
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import pkcs12

from onemb_desktop.domain.errors import FilePassphraseError, InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.signing import certificates
from onemb_desktop.signing.certificates import Identity

_ROUNDS = 600_000
_FEWEST_RSA_BITS = 2048
_CURVES = (ec.SECP256R1, ec.SECP384R1, ec.SECP521R1)


def _spellings(passphrase: str) -> list[bytes]:
    """Keyboards differ in how they compose accents, and other programs keep whichever was typed."""
    return list(dict.fromkeys(unicodedata.normalize(f, passphrase).encode(errors="replace") for f in ("NFC", "NFD")))


def write(identity: Identity, passphrase: str) -> bytes:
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


def _open(data: bytes, passphrase: str, name: str) -> pkcs12.PKCS12KeyAndCertificates:
    try:
        asn1_pkcs12.Pfx.load(data)["auth_safe"]["content_type"]
    except (ValueError, TypeError, KeyError) as error:
        message = tr("{file} is damaged, or is not a certificate with its key. Choose a .p12 or .pfx file.", file=name)
        raise InputError(message) from error
    for spelling in _spellings(passphrase):
        with suppress(ValueError, TypeError), warnings.catch_warnings(action="ignore"):  # of older encodings
            return pkcs12.load_pkcs12(data, spelling or None)
    if not passphrase:
        raise FilePassphraseError(tr("{file} needs its passphrase.", file=name))
    raise FilePassphraseError(
        tr("That passphrase does not open {file}. If it is the right one, the file is damaged.", file=name)
    )


def read(data: bytes, passphrase: str, name: str) -> Identity:
    """Only an identity that can sign today."""
    unfit = tr(
        "The key in {file} cannot sign reports. onemb needs RSA of 2048 bits or more, or EC on P-256, P-384 or P-521.",
        file=name,
    )
    try:
        found = _open(data, passphrase, name)
    except UnsupportedAlgorithm as error:
        raise InputError(unfit) from error
    if (key := found.key) is None or found.cert is None:
        raise InputError(
            tr("{file} does not hold both a private key and its certificate. Export it again with both.", file=name)
        )
    if not (
        (isinstance(key, rsa.RSAPrivateKey) and key.key_size >= _FEWEST_RSA_BITS)
        or (isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, _CURVES))
    ):
        raise InputError(unfit)
    certificates.check_can_sign(found.cert.certificate)
    chain = tuple(one.certificate for one in found.additional_certs)
    return Identity(found.cert.certificate, certificates.key_bytes(key), chain)
