"""The links in a document: the window's own, and those in users' texts, which open only after a question."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.text.markdown import LINK
from onemb_desktop.ui.widgets.dialogs import ask

_WEB_SCHEMES = ("http", "https", "mailto")


def is_users_link(url: QUrl) -> bool:
    """Say whether a link came from a user's text. Markdown puts a scheme of ours in front of each of those."""
    return url.scheme() + ":" == LINK


def _target_of(url: QUrl) -> QUrl:
    return QUrl(url.toString(QUrl.ComponentFormattingOption.FullyEncoded).removeprefix(LINK))


def address_of(url: QUrl) -> str:
    """Return where a user's link leads, in ASCII so that a look-alike host shows for what it is."""
    return bytes(_target_of(url).toEncoded().data()).decode()


def offer_to_open(parent: QWidget, url: QUrl) -> None:
    """Show where a user's link leads and, if that is on the web, offer to open or copy it."""
    target = _target_of(url)
    address = address_of(url)
    if target.scheme() not in _WEB_SCHEMES:
        ask(parent, tr("This link is not a web address, so it is not opened:") + f"\n\n{address}")
        return
    question = tr("Open this address in your browser? The site will see that you visited.")
    match ask(parent, f"{question}\n\n{address}", tr("Open"), tr("Copy the address")):
        case 0:
            QDesktopServices.openUrl(target)
        case 1:
            QApplication.clipboard().setText(address)
