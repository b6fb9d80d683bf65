import os

import keyring
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from onemb_desktop import locations
from onemb_desktop.signing import vault


@pytest.fixture
def entries(monkeypatch):
    """The entries of a keyring with the limit of Windows' credential store, which Wine's lacks."""
    entries = {}

    class SmallStore:
        priority = 5

        def set_password(self, _, account, password):
            if len(password.encode("utf-16-le")) > 2560:
                raise OSError("The stub received bad data")
            entries[account] = password

        def get_password(self, _, account):
            return entries.get(account)

        def delete_password(self, _, account):
            del entries[account]

    monkeypatch.setattr(keyring, "get_keyring", SmallStore)
    return entries


def wrapped_files():
    return list((locations.home() / "wrapped").glob("*"))


def test_an_rsa_key_fits_and_never_lies_in_the_open(entries):
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    assert vault.put("identity", key)
    assert vault.get("identity") == key
    (file,) = wrapped_files()
    assert key[-32:] not in file.read_bytes()
    file.write_bytes(file.read_bytes()[:-9])
    assert vault.get("identity") is None


@pytest.mark.parametrize(("size", "files"), [(960, 0), (961, 1), (5000, 1)])
def test_a_secret_that_is_replaced_or_removed_leaves_no_file(entries, size, files):
    assert vault.put("key", os.urandom(2000))
    secret = os.urandom(size)
    assert vault.put("key", secret)
    assert vault.get("key") == secret
    assert len(wrapped_files()) == files
    vault.remove("key")
    assert (entries, wrapped_files()) == ({}, [])


def test_a_long_secret_that_release_0_1_kept_whole_is_read(entries):
    entries["identity"] = "QUJD" * 500
    assert vault.get("identity") == b"ABC" * 500
