"""Asking an authority for an RFC 3161 timestamp, and checking one with no network."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path

import certifi
import httpx2
from asn1crypto import cms, pem, tsp
from asn1crypto import x509 as asn1_x509
from pyhanko.sign.timestamps import TimeStamper, TimestampRequestError
from pyhanko.sign.validation.status import TimestampSignatureStatus
from pyhanko_certvalidator import ValidationContext

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Timestamp

_SECONDS_TO_WAIT = 20


def _check_address(address: str) -> None:
    try:
        url = httpx2.URL(address)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(tr("A timestamp authority's address begins with http:// or https://."))


class Authority(TimeStamper):
    """It is sent a hash of the signature, and nothing of the report. pyHanko's own client ignores proxies."""

    def __init__(self, address: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        _check_address(address)
        self._url = httpx2.URL(address)

    async def async_request_tsa_response(self, req: tsp.TimeStampReq) -> tsp.TimeStampResp:
        async with httpx2.AsyncClient(timeout=_SECONDS_TO_WAIT) as client:
            headers = {"Content-Type": "application/timestamp-query"}
            reply = await client.post(self._url, content=req.dump(), headers=headers)
        reply.raise_for_status()
        return tsp.TimeStampResp.load(reply.content)

    async def async_timestamp(self, message_digest: bytes, md_algorithm: str) -> cms.ContentInfo:
        """Return a token for this digest, or raise an `InputError`."""
        try:
            return await super().async_timestamp(message_digest, md_algorithm)
        except httpx2.HTTPStatusError as error:
            raise self.failure(tr("it answered with error {code}", code=error.response.status_code)) from error
        except httpx2.HTTPError as error:
            raise self.failure(tr("it could not be reached")) from error
        except TimestampRequestError as error:
            raise self.failure(tr("it refused the request")) from error
        except (ValueError, TypeError, LookupError, AttributeError) as error:  # the last, for a token with no nonce
            raise self.failure(tr("its answer is not a timestamp")) from error

    def failure(self, reason: str) -> InputError:
        return InputError(
            tr(
                "{host} gave no timestamp: {reason}. No report was written. Try again, or sign without a timestamp.",
                host=self._url.host,
                reason=reason,
            )
        )


def timestamp_context(trusted: Collection[asn1_x509.Certificate], time: datetime) -> ValidationContext:
    """Trust these roots and the public ones, as of a timestamp's time, so that it outlasts its certificate."""
    bundle = Path(certifi.where()).read_bytes()
    public_roots = [asn1_x509.Certificate.load(der) for _, _, der in pem.unarmor(bundle, multiple=True)]
    return ValidationContext(trust_roots=[*trusted, *public_roots], moment=time, allow_fetching=False)


def as_timestamp(status: TimestampSignatureStatus) -> Timestamp:
    subject = status.signing_cert.subject
    return Timestamp(
        time=status.timestamp.astimezone(UTC),
        authority=str(subject.native.get("common_name") or subject.human_friendly),
        intact=status.intact and status.valid,
        trusted=status.trusted,
    )
