"""Signing a PDF as PAdES, and checking the signature, with no network."""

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

for _name in ("pyhanko", "pyhanko_certvalidator"):  # they log a traceback for each fault that `check` reports
    logging.getLogger(_name).setLevel(logging.CRITICAL)


def sign(pdf: bytes, identity: Identity, attachments: Mapping[str, bytes]) -> bytes:
    """The attachments are JSON files, and the signature covers them."""
    certificate, *issuers = (
        asn1_x509.Certificate.load(one.public_bytes(Encoding.DER)) for one in (identity.certificate, *identity.chain)
    )
    chain = SimpleCertificateStore.from_certs(issuers)  # type: ignore[no-untyped-call]
    signer = signers.SimpleSigner(certificate, keys.PrivateKeyInfo.load(identity.key), chain)
    details = signers.PdfSignatureMetadata("Signature", md_algorithm="sha256", subfilter=fields.SigSeedSubFilter.PADES)
    signed = io.BytesIO()
    writer = IncrementalPdfFileWriter(io.BytesIO(pdf))
    for name, data in attachments.items():
        file = embed.EmbeddedFileObject.from_file_data(writer, data, mime_type="application/json")
        embed.embed_file(writer, embed.FileSpec(name, name, file))
    signers.sign_pdf(writer, details, signer, output=signed)
    return signed.getvalue()


def check(pdf: bytes, trusted: Collection[x509.Certificate]) -> Verification:
    """Trust means that the signer's certificate is itself among `trusted`; no chain is followed."""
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
    status = validate_pdf_signature(signature, context, skip_diff=True)
    certificate = x509.load_der_x509_certificate(signature.signer_cert.dump())
    # The space reserved for the signature lies outside what is signed, so nothing may be hidden in it.
    padding = bytes(signature.pkcs7_content)[len(asn1_x509.Sequence.load(signature.pkcs7_content).dump()) :]
    intact = status.intact and status.valid and not any(padding)
    whole = status.coverage is SignatureCoverageLevel.ENTIRE_FILE and len(signatures) == 1
    problem = None
    if not intact:
        problem = tr("It has been changed since it was signed.")
    elif len(signatures) > 1:
        problem = tr("It has been signed again, on top of its first signature.")
    elif not whole:
        problem = tr("Something has been added to it since it was signed.")
    elif certificate not in trusted:
        problem = tr("Its signer is not one that you trust.")
    when = status.signer_reported_dt
    return Verification(
        intact,
        whole,
        certificate in trusted,
        signer_of(certificate),
        when and when.astimezone(UTC),
        problem,
        as_pem(certificate).decode(),
    )
