"""Certificates: making a self-signed one, reading them, and whether one can sign."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.x509.oid import NameOID

from onemb_desktop.domain.errors import CertificateError, InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.terms import normalise_wording

_LONGEST_NAME = 64
"""In bytes."""
_LIFETIME = timedelta(days=20 * 365)
_CLOCK_ALLOWANCE = timedelta(days=1)
_FOR_SIGNING_ONLY = x509.KeyUsage(
    digital_signature=True,
    content_commitment=True,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=False,
    crl_sign=False,
    encipher_only=False,
    decipher_only=False,
)


@dataclass(frozen=True, repr=False)
class Identity:
    certificate: x509.Certificate
    key: bytes
    """The private key, as PKCS#8 DER."""
    chain: tuple[x509.Certificate, ...] = ()
    """The certificates of those who issued it."""

    @property
    def all_certificates(self) -> tuple[x509.Certificate, ...]:
        """Its own, and then the chain."""
        return (self.certificate, *self.chain)


def generate(name: str) -> Identity:
    """Make a new key, with a self-signed certificate in this name."""
    name = normalise_wording(name)
    if not name:
        raise InputError(tr("A name cannot be empty."))
    if len(name.encode()) > _LONGEST_NAME:
        raise InputError(
            tr("That name is too long for a certificate: 64 Latin letters or 21 Chinese characters at most.")
        )
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder()
        .issuer_name(subject)
        .subject_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_ALLOWANCE)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_FOR_SIGNING_ONLY, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
    )
    return Identity(certificate, key_bytes(key))


def key_bytes(key: PrivateKeyTypes) -> bytes:
    return key.private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def check_can_sign(certificate: x509.Certificate) -> None:
    """Raise CertificateError unless the certificate is in date, and meant for signing."""
    name = signer_of(certificate).name
    now = datetime.now(UTC)
    start = certificate.not_valid_before_utc
    end = certificate.not_valid_after_utc
    usages = [extension.value for extension in certificate.extensions if isinstance(extension.value, x509.KeyUsage)]
    if now > end:
        message = tr(
            "The certificate of {name} expired on {date}, so it cannot sign. Ask for a renewed one, or make a new"
            " identity.",
            name=name,
            date=end.date().isoformat(),
        )
        raise CertificateError(message)
    if now < start:
        message = tr(
            "The certificate of {name} is not valid until {date}. If that has passed, correct this computer's clock.",
            name=name,
            date=f"{start:%Y-%m-%d %H:%M} UTC",
        )
        raise CertificateError(message)
    if not all(usage.digital_signature or usage.content_commitment for usage in usages):
        message = tr("The certificate of {name} is not meant for signing. Ask its issuer for one that is.", name=name)
        raise CertificateError(message)


def signer_of(certificate: x509.Certificate) -> Signer:
    names = certificate.subject.get_attributes_for_oid(NameOID.COMMON_NAME)
    name = str(names[0].value) if names else certificate.subject.rfc4514_string()
    return Signer(name, certificate.fingerprint(hashes.SHA256()).hex(" ", 2).upper())


def fingerprint_digits(certificate: x509.Certificate) -> str:
    """Return the fingerprint with no spaces, to name a file or an account by."""
    return signer_of(certificate).fingerprint.replace(" ", "")


def as_pem(certificate: x509.Certificate) -> bytes:
    return certificate.public_bytes(serialization.Encoding.PEM)


def parse(data: bytes, file_name: str) -> list[x509.Certificate]:
    """Return the certificates in a PEM file, or the one in a DER file."""
    try:
        if b"-----BEGIN" in data:
            return x509.load_pem_x509_certificates(data)
        return [x509.load_der_x509_certificate(data)]
    except (ValueError, x509.InvalidVersion) as error:
        message = tr("{file} is not a certificate. Ask the signer for their .pem file.", file=file_name)
        raise InputError(message) from error
