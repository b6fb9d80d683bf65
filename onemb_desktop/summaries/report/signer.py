"""Who signs a report, in words."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer


def describe_fingerprint(signer: Signer) -> str:
    return tr("Certificate fingerprint: {fingerprint}.", fingerprint=signer.fingerprint)
