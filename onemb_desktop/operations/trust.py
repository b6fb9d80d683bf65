"""The signers whom this user trusts."""

from cryptography import x509

from onemb_desktop.operations import identity


def trusted_certificates() -> list[x509.Certificate]:
    return identity.store().own_certificates()
