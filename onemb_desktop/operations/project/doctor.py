"""Checking this computer and a project, and saying what to do about each fault."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.health import Check, CheckOutcome
from onemb_desktop.operations.project import error_log
from onemb_desktop.operations.report import identity
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.signing import certificates, vault
from onemb_desktop.store.file import integrity

_CHINESE = "评分标准审计报告"
_LITTLE_ROOM = 200 * 10**6
_SOON = timedelta(days=30)


def _keyring() -> Check:
    if os.environ.get("ONEMB_PASSPHRASE"):
        return Check("keyring", CheckOutcome.OK, tr("It was not asked, since ONEMB_PASSPHRASE is set."))
    if not vault.has_keyring():
        return Check(
            "keyring",
            CheckOutcome.WARNING,
            tr("There is none, so a passphrase protects your signing key, and keys for models are not remembered."),
            tr("To have them remembered, install and unlock GNOME Keyring or KWallet."),
        )
    works = vault.put("doctor", b"probe")
    vault.remove("doctor")
    if works:
        return Check("keyring", CheckOutcome.OK, tr("It keeps a secret and gives it back."))
    return Check(
        "keyring", CheckOutcome.FAILED, tr("It is locked, or refuses onemb."), tr("Unlock it, and check again.")
    )


def _fonts() -> Check:
    if not Fonts([_CHINESE]).missing:
        return Check("fonts", CheckOutcome.OK, tr("Reports can print English and Chinese."))
    return Check(
        "fonts",
        CheckOutcome.WARNING,
        tr("No font has Chinese, so reports print codes in its place."),
        tr("Install Noto Sans CJK. On Debian and Ubuntu the package is fonts-noto-cjk."),
    )


def _identity() -> Check:
    store = identity.store()
    try:
        if not store.exists():
            return Check("identity", CheckOutcome.OK, tr("You have none yet. It is made when you first sign."))
        identity.check_can_sign()
        if not identity.unlock_needs_passphrase():
            identity.unlock()
    except (OnembError, OSError) as error:
        advice = tr("The Report page can restore an identity or make a new one, and so can `onemb identity`.")
        return Check("identity", CheckOutcome.FAILED, str(error), advice)
    certificate = store.certificate()
    end, name = certificate.not_valid_after_utc, certificates.signer_of(certificate).name
    finding = tr("You sign as {name}, with a certificate that is valid until {date}.", name=name, date=end.date())
    if end - datetime.now(UTC) < _SOON:
        return Check("identity", CheckOutcome.WARNING, finding, tr("Ask its issuer for a renewed one."))
    return Check("identity", CheckOutcome.OK, finding)


def _folder() -> Check:
    home = locations.home().absolute()
    try:
        nearest = next(folder for folder in (home, *home.parents) if folder.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"probe")
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        return Check(
            "folder",
            CheckOutcome.FAILED,
            tr("{file} cannot be written: {reason}.", file=home, reason=error.strerror),
            tr("Backups and settings are kept there. Make it writable, or name another folder in ONEMB_HOME."),
        )
    finding = tr("{folder} can be written, and has {n:,} MB free.", folder=home, n=free // 10**6)
    if free < _LITTLE_ROOM:
        return Check("folder", CheckOutcome.WARNING, finding, tr("Free some space, or backups may fail."))
    logged = tr("Unexpected errors have been logged in {file}. Send it along if you report one.", file=error_log.path())
    return Check("folder", CheckOutcome.OK, finding, logged if error_log.path().exists() else "")


def _project(path: Path) -> Check:
    restore = tr("Keep this file, and restore a backup: from the start screen, or with `onemb restore`.")
    if not (os.access(path, os.R_OK) and path.is_file()):
        finding = tr("There is no file that you can read at {file}.", file=path)
        return Check("project", CheckOutcome.FAILED, finding, tr("Check its name and its permissions."))
    try:
        with integrity.private_copy(path) as copy:
            found = integrity.soundness(copy)
    except OnembError as error:
        return Check(
            "project", CheckOutcome.FAILED, str(error), tr("If it is damaged, `onemb restore` lists the backups.")
        )
    if not found.whole or found.damaged_rows:
        return Check("project", CheckOutcome.FAILED, tr("{file} is damaged.", file=path.name), restore)
    if found.broken_links:
        finding = tr("Records in {file} that refer to something missing: {n:,}.", file=path.name, n=found.broken_links)
        return Check("project", CheckOutcome.FAILED, finding, restore)
    if found.stray_marks:
        return Check(
            "project",
            CheckOutcome.FAILED,
            tr("Marks in {file} that differ from its log: {n:,}.", file=path.name, n=found.stray_marks),
            tr(
                "Do not rely on its figures. Export the whole project, and import that file as a new project, which"
                " takes every mark from the log."
            ),
        )
    finding = tr("{file} is whole, nothing in it is missing, and every mark matches its log.", file=path.name)
    return Check("project", CheckOutcome.OK, finding)


def examine(project: Path | None, window: Sequence[Check]) -> list[Check]:
    """`window` is what the front end has found of the display and Qt."""
    return [*([_project(project)] if project else []), *window, _fonts(), _keyring(), _identity(), _folder()]
