"""Timestamps, from an authority on a loopback server."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from asn1crypto import keys, tsp
from asn1crypto import x509 as asn1_x509
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pyhanko.sign.timestamps import DummyTimeStamper

from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.report import drafting, identity
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.signing import certificates, pades

THEN = datetime(2020, 3, 14, 10, 42, tzinfo=UTC)
KEY = rsa.generate_private_key(65537, 2048)
NAME = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Test Clock")])
CERTIFICATE = (
    x509.CertificateBuilder(NAME, NAME, KEY.public_key(), 1, THEN - timedelta(9), THEN + timedelta(9))
    .add_extension(x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.TIME_STAMPING]), critical=True)
    .sign(KEY, hashes.SHA256())
)
DER = serialization.Encoding.DER
STAMPER = DummyTimeStamper(
    asn1_x509.Certificate.load(CERTIFICATE.public_bytes(DER)),
    keys.PrivateKeyInfo.load(KEY.private_bytes(DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())),
    fixed_dt=THEN,
)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = tsp.TimeStampReq.load(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/other":
            request["message_imprint"]["hashed_message"] = bytes(32)
        if self.path == "/forgetful":
            request["nonce"] = None
        reply = asyncio.run(STAMPER.async_request_tsa_response(request)).dump()
        self.send_response(503 if self.path == "/busy" else 200)
        self.end_headers()
        self.wfile.write(b"<html>Log in</html>" if self.path == "/page" else reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def authority(load, monkeypatch):
    load("task,value,currency\nt,100,USD")
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    identity.create_identity("Lead")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.address = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def test_verify_says_whose_clock_it_is_and_whether_that_is_trusted(authority, onemb, path, write):
    onemb("report", path, "plain.pdf")
    assert "by the signer's own clock" in onemb("verify", "plain.pdf").out
    onemb("report", path, "r.pdf", "--timestamp", authority.address)
    stamp = onemb("verify", "r.pdf", "--json").data["timestamp"]
    assert (stamp["authority"], stamp["time"][:16], stamp["trusted"]) == ("Test Clock", "2020-03-14T10:42", False)
    assert "anybody could make such a timestamp" in " ".join(onemb("verify", "r.pdf").out.split())
    root = write("root.pem", certificates.as_pem(CERTIFICATE))
    printed = " ".join(onemb("verify", "r.pdf", "--trust", root).out.split())
    assert "No later than 2020-03-14 10:42 UTC, by the clock of Test Clock, a trusted" in printed
    assert "The signer's own clock gives another time" in printed


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        ("/busy", "error 503"),
        ("/page", "not a timestamp"),
        ("/other", "not for this report"),
        ("/forgetful", "not a timestamp"),
        (None, "not be reached"),
    ],
)
def test_a_failure_writes_nothing_and_leaves_the_earlier_file(authority, onemb, path, write, ending, reason):
    earlier = write("r.pdf", b"earlier")
    if ending is None:
        authority.shutdown()
        authority.server_close()
    result = onemb("report", path, earlier, "--timestamp", authority.address + (ending or ""), status=2)
    assert reason in " ".join(result.err.split())
    assert earlier.read_bytes() == b"earlier"


def test_page_one_cannot_claim_a_timestamp_that_the_signature_lacks(authority, project, write):
    own = identity.unlock(None)
    draft = drafting.draft(project(), ReportOptions(), certificates.signer_of(own.certificate), is_stamped=True)
    pdf = pades.sign(draft.pdf, own, {attachment.FILE: attachment.write(draft.attachment)})
    assert verify_report(write("r.pdf", pdf)).problem == "Page one says that it has a timestamp, and it has none."
