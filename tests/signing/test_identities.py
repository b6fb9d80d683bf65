import json
import shutil
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import pkcs12
from pyhanko.pdf_utils.reader import PdfFileReader

from onemb_desktop.signing import certificates
from onemb_desktop.signing import pkcs12 as own_pkcs12

PASSWORD = "pässword 口令"


def issue(name, key, issuer, issuer_key, *, days=(-1, 365), signs=True, authority=False):
    subject, by = (x509.Name.from_rfc4514_string(f"CN={one}") for one in (name, issuer))
    start, end = (datetime.now(UTC) + timedelta(days=n) for n in days)
    return (
        x509.CertificateBuilder(by, subject, key.public_key(), x509.random_serial_number(), start, end)
        .add_extension(x509.BasicConstraints(authority, None), critical=True)
        .add_extension(x509.KeyUsage(signs, False, not signs, False, False, authority, False, False, False), True)
        .sign(issuer_key, hashes.SHA256())
    )


def p256():
    return ec.generate_private_key(ec.SECP256R1())


@pytest.fixture
def issued(write, monkeypatch):
    """Write firm.p12, whose certificate is two steps from a root."""
    monkeypatch.setenv("ONEMB_FILE_PASSPHRASE", PASSWORD)

    def issued(key, *, with_key=True, password=PASSWORD, **options):
        root_key, office_key = p256(), p256()
        chain = [
            issue("Office", office_key, "Root", root_key, authority=True),
            issue("Root", root_key, "Root", root_key, authority=True),
        ]
        own = issue("Firm", key, "Office", office_key, **options)
        lock = serialization.BestAvailableEncryption(password.encode()) if password else serialization.NoEncryption()
        write("firm.p12", pkcs12.serialize_key_and_certificates(b"", key if with_key else None, own, chain, lock))
        write("root.pem", certificates.as_pem(chain[1]))
        return own.fingerprint(hashes.SHA256()).hex().upper()

    return issued


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    monkeypatch.setattr(own_pkcs12, "_ROUNDS", 1000)
    return lambda name: monkeypatch.setenv("ONEMB_HOME", str(tmp_path / name))


@pytest.mark.parametrize(
    "key", [lambda: rsa.generate_private_key(65537, 2048), p256, lambda: ec.generate_private_key(ec.SECP384R1())]
)
def test_an_organisations_certificate_signs_with_its_chain(key, issued, onemb, load, path, monkeypatch, elsewhere):
    load("task\na")
    fingerprint = issued(key())
    assert onemb("identity", "import", "firm.p12", "--json").data["fingerprint"].replace(" ", "") == fingerprint
    monkeypatch.setenv("ONEMB_PASSPHRASE", PASSWORD)  # with no keyring, the file's passphrase seals the key
    onemb("identity", "backup", "copy.p12")
    elsewhere("new computer")
    onemb("identity", "restore", "copy.p12")
    onemb("report", path, "r.pdf")
    onemb("verify", "r.pdf")
    with path.with_name("r.pdf").open("rb") as file:
        others = PdfFileReader(file).embedded_signatures[0].other_embedded_certs
        assert {one.subject.native["common_name"] for one in others} == {"Office", "Root"}
    elsewhere("reader")
    assert not onemb("verify", "r.pdf", "--trust", "root.pem", "--json", status=1).data["trusted"]
    if shutil.which("pdfsig"):
        printed = subprocess.run(
            ["pdfsig", "-nocert", "r.pdf"], capture_output=True, encoding="utf-8", check=True
        ).stdout
        assert all(words in printed for words in ("Signature is Valid", "Total document signed", "Firm"))


@pytest.mark.parametrize(
    ("key", "options", "reason"),
    [
        (p256, {"days": (-9, -2)}, "expired on"),
        (p256, {"days": (2, 9)}, "not valid until"),
        (p256, {"signs": False}, "not meant for signing"),
        (p256, {"with_key": False}, "both a private key"),
        (p256, {"password": "another"}, "does not open"),
        (ed25519.Ed25519PrivateKey.generate, {}, "cannot sign"),
        (lambda: rsa.generate_private_key(65537, 1024), {}, "cannot sign"),
    ],
)
def test_an_unfit_file_is_refused_and_the_identity_stays(key, options, reason, issued, onemb, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    before = onemb("identity", "create", "Lead", "--json").data
    issued(key(), **options)
    assert reason in onemb("identity", "import", "firm.p12", "--replace", status=2).err
    assert ".p12 or .pfx" in onemb("identity", "import", "root.pem", "--replace", status=2).err
    assert onemb("identity", "show", "--json").data == before


def test_a_key_is_never_kept_unprotected(issued, onemb, monkeypatch):
    issued(p256(), password="")
    monkeypatch.delenv("ONEMB_FILE_PASSPHRASE")
    assert "needs a passphrase" in onemb("identity", "import", "firm.p12", status=2).err


def test_a_certificate_that_runs_out_stops_signing_but_not_verifying(issued, onemb, load, path, monkeypatch):
    class NextYear(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(days=365)

    load("task\na")
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    issued(p256(), days=(-9, 9))
    onemb("identity", "import", "firm.p12")
    onemb("report", path, "r.pdf")
    monkeypatch.setattr(certificates, "datetime", NextYear)
    assert "expired on" in onemb("report", path, "late.pdf", status=2).err
    onemb("verify", "r.pdf")


def test_restoring_loses_no_identity(onemb, monkeypatch, tmp_path, elsewhere):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    first = onemb("identity", "create", "First", "--json").data
    assert "ONEMB_FILE_PASSPHRASE" in onemb("identity", "backup", "b.p12", status=2).err
    monkeypatch.setenv("ONEMB_FILE_PASSPHRASE", "short")
    assert "at least 8" in onemb("identity", "backup", "b.p12", status=2).err
    monkeypatch.setenv("ONEMB_FILE_PASSPHRASE", PASSWORD)
    onemb("identity", "backup", "b.p12")
    assert "already exists" in onemb("identity", "backup", "b.p12", status=2).err
    assert "already have" in onemb("identity", "restore", "b.p12", status=2).err
    for name in ("Second", "Third"):
        onemb("identity", "create", name, "--replace")
        assert onemb("identity", "restore", "b.p12", "--replace", "--json").data == first
    kept = {json.loads(file.read_text("utf-8"))["certificate"] for file in (tmp_path / "home").glob("identity*.json")}
    assert len(kept) == 3


def test_a_key_in_a_real_keyring_is_backed_up(load, with_keyring, onemb, path, monkeypatch, elsewhere):
    load("task\na")
    monkeypatch.setenv("ONEMB_FILE_PASSPHRASE", PASSWORD)
    with_keyring("onemb identity create Lead && onemb identity backup b.p12")
    elsewhere("no keyring")
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    onemb("identity", "restore", "b.p12")
    onemb("report", path, "r.pdf")
    elsewhere("home")
    onemb("verify", "r.pdf")


def test_a_signer_is_trusted_only_while_remembered(onemb, load, path, monkeypatch, elsewhere, write):
    load("task\na")
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    lead = onemb("identity", "create", "Lead", "--json").data
    onemb("report", path, "r.pdf")
    elsewhere("namesake")
    namesake = onemb("identity", "create", "Lead", "--json").data
    onemb("identity", "export", "namesake.pem")
    elsewhere("reader")
    assert namesake["fingerprint"] in onemb("trust", "add", "namesake.pem").out
    onemb("verify", "r.pdf", status=1)
    changed = write("changed.pdf", path.with_name("r.pdf").read_bytes() + b"\n%more\n")
    assert "added" in onemb("trust", "add", changed, status=2).err
    assert "differ" in onemb("trust", "add", "r.pdf", "--fingerprint", namesake["fingerprint"], status=2).err
    assert onemb("trust", "list", "--json").data == {"signers": [namesake]}
    for _ in range(2):
        onemb("trust", "add", "r.pdf", "--fingerprint", lead["fingerprint"].lower())
    onemb("verify", "r.pdf")
    assert "Several" in onemb("trust", "remove", "Lead", status=2).err
    assert onemb("trust", "remove", lead["fingerprint"][:9], "--json").data == lead
    onemb("verify", "r.pdf", status=1)
    assert onemb("trust", "remove", "lead", "--json").data == namesake
    assert "No remembered" in onemb("trust", "remove", "", status=2).err
