"""Signing a PDF as PAdES, and checking the signature. Only getting a timestamp takes a network."""

import io
import logging
import warnings
from collections.abc import Collection, Mapping
from datetime import UTC

from asn1crypto import keys
from asn1crypto import x509 as asn1_x509
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Verification
from onemb_desktop.signing.certificates import Identity, as_pem, signer_of

with warnings.catch_warnings():  # pyHanko imports key types that cryptography deprecates and we never use
    warnings.filterwarnings("ignore", "DSA is deprecated")
    from pyhanko.pdf_utils import embed
    from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
    from pyhanko.pdf_utils.reader import PdfFileReader
    from pyhanko.sign import fields, signers
    from pyhanko.sign.validation import validate_pdf_signature
    from pyhanko.sign.validation.status import SignatureCoverageLevel
    from pyhanko_certvalidator import ValidationContext
    from pyhanko_certvalidator.registry import SimpleCertificateStore

    from onemb_desktop.signing.timestamps import Authority, as_timestamp, timestamp_context

for _name in ("pyhanko", "pyhanko_certvalidator"):  # they log a traceback for each fault that `check` reports
    logging.getLogger(_name).setLevel(logging.CRITICAL)


def sign(pdf: bytes, identity: Identity, attachments: Mapping[str, bytes], authority: Authority | None = None) -> bytes:
    """Return the PDF with these JSON files attached, and a signature that covers them."""
    writer = IncrementalPdfFileWriter(io.BytesIO(pdf))
    for name, data in attachments.items():
        file = embed.EmbeddedFileObject.from_file_data(writer, data, mime_type="application/json")
        embed.embed_file(writer, embed.FileSpec(name, name, file))
    metadata = signers.PdfSignatureMetadata("Signature", md_algorithm="sha256", subfilter=fields.SigSeedSubFilter.PADES)
    signed = io.BytesIO()
    signers.sign_pdf(writer, metadata, _pyhanko_signer(identity), timestamper=authority, output=signed)
    if authority and not check(signed.getvalue(), trusted=()).intact:
        raise authority.failure(tr("its timestamp is not for this report"))
    return signed.getvalue()


def _pyhanko_signer(identity: Identity) -> signers.SimpleSigner:
    issuers = [_as_asn1(certificate) for certificate in identity.chain]
    chain = SimpleCertificateStore.from_certs(issuers)  # type: ignore[no-untyped-call]
    return signers.SimpleSigner(_as_asn1(identity.certificate), keys.PrivateKeyInfo.load(identity.key), chain)


def _as_asn1(certificate: x509.Certificate) -> asn1_x509.Certificate:
    return asn1_x509.Certificate.load(certificate.public_bytes(Encoding.DER))


def check(pdf: bytes, trusted: Collection[x509.Certificate]) -> Verification:
    """Check a PDF's signature. Its signer is trusted if their own certificate is: no chain is followed."""
    try:
        return _check(pdf, trusted)
    except Exception:  # a damaged PDF can fail anywhere in the parser, in any way
        return Verification(problem=tr("It is damaged, or is not a signed PDF."))


def _check(pdf: bytes, trusted: Collection[x509.Certificate]) -> Verification:
    signatures = PdfFileReader(io.BytesIO(pdf)).embedded_regular_signatures
    if not signatures:
        return Verification(problem=tr("It has no signature."))
    signature = signatures[0]
    context = ValidationContext(trust_roots=[signature.signer_cert], allow_fetching=False)
    status = validate_pdf_signature(signature, context, ts_validation_context=context, skip_diff=True)
    certificate = x509.load_der_x509_certificate(signature.signer_cert.dump())
    is_intact = status.intact and status.valid and _has_blank_padding(bytes(signature.pkcs7_content))
    is_signed_again = len(signatures) > 1
    covers_whole_file = status.coverage is SignatureCoverageLevel.ENTIRE_FILE and not is_signed_again
    is_trusted = certificate in trusted
    timestamp = None
    if status.timestamp_validity:
        # The signer cannot vouch for their own clock.
        others = [_as_asn1(root) for root in trusted if root.public_key() != certificate.public_key()]
        stamp_context = timestamp_context(others, status.timestamp_validity.timestamp)
        stamped = validate_pdf_signature(signature, context, ts_validation_context=stamp_context, skip_diff=True)
        timestamp = as_timestamp(stamped.timestamp_validity or status.timestamp_validity)
        is_intact = is_intact and timestamp.intact

    problem = None
    if not is_intact:
        problem = tr("It has been changed since it was signed.")
    elif is_signed_again:
        problem = tr("It has been signed again, on top of its first signature.")
    elif not covers_whole_file:
        problem = tr("Something has been added to it since it was signed.")
    elif not is_trusted:
        problem = tr("Its signer is not one that you trust.")
    signed_at = status.signer_reported_dt
    return Verification(
        intact=is_intact,
        whole_file=covers_whole_file,
        trusted=is_trusted,
        signer=signer_of(certificate),
        signed_at=signed_at.astimezone(UTC) if signed_at else None,
        timestamp=timestamp,
        problem=problem,
        certificate=as_pem(certificate).decode(),
    )


def _has_blank_padding(reserved: bytes) -> bool:
    """Say whether only zeros follow the signature in the space reserved for it.

    That space lies outside what is signed, so nothing may be hidden in it.
    """
    signature_length = len(asn1_x509.Sequence.load(reserved).dump())
    return not any(reserved[signature_length:])
