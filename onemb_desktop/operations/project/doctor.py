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
from onemb_desktop.operations.project.unsafe_places import place_warning
from onemb_desktop.operations.report import identity
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.signing import certificates, vault
from onemb_desktop.store.file import integrity

_CHINESE_SAMPLE = "评分标准审计报告"
_MEGABYTE = 10**6
_FEWEST_FREE_BYTES = 200 * _MEGABYTE
_RENEWAL_NOTICE = timedelta(days=30)


def _check_keyring() -> Check:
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


def _check_fonts() -> Check:
    if not Fonts([_CHINESE_SAMPLE]).missing:
        return Check("fonts", CheckOutcome.OK, tr("Reports can print English and Chinese."))
    return Check(
        "fonts",
        CheckOutcome.WARNING,
        tr("No font has Chinese, so reports print codes in its place."),
        tr("Install Noto Sans CJK. On Debian and Ubuntu the package is fonts-noto-cjk."),
    )


def _check_identity() -> Check:
    store = identity.identity_store()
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
    expiry = certificate.not_valid_after_utc
    name = certificates.signer_of(certificate).name
    finding = tr("You sign as {name}, with a certificate that is valid until {date}.", name=name, date=expiry.date())
    if expiry - datetime.now(UTC) < _RENEWAL_NOTICE:
        return Check("identity", CheckOutcome.WARNING, finding, tr("Ask its issuer for a renewed one."))
    return Check("identity", CheckOutcome.OK, finding)


def _check_home_folder() -> Check:
    home = locations.home().absolute()
    try:
        nearest_existing = next(folder for folder in (home, *home.parents) if folder.exists())
        with tempfile.TemporaryFile(dir=nearest_existing, buffering=0) as file:
            file.write(b"probe")
        free = shutil.disk_usage(nearest_existing).free
    except OSError as error:
        return Check(
            "folder",
            CheckOutcome.FAILED,
            tr("{file} cannot be written: {reason}.", file=home, reason=error.strerror),
            tr("Backups and settings are kept there. Make it writable, or name another folder in ONEMB_HOME."),
        )
    finding = tr("{folder} can be written, and has {n:,} MB free.", folder=home, n=free // _MEGABYTE)
    if free < _FEWEST_FREE_BYTES:
        return Check("folder", CheckOutcome.WARNING, finding, tr("Free some space, or backups may fail."))
    log = error_log.path()
    if log.exists():
        advice = tr("Unexpected errors have been logged in {file}. Send it along if you report one.", file=log)
        return Check("folder", CheckOutcome.OK, finding, advice)
    return Check("folder", CheckOutcome.OK, finding)


def _check_project(path: Path) -> Check:
    restore_advice = tr("Keep this file, and restore a backup: from the start screen, or with `onemb restore`.")
    if not (os.access(path, os.R_OK) and path.is_file()):
        finding = tr("There is no file that you can read at {file}.", file=path)
        return Check("project", CheckOutcome.FAILED, finding, tr("Check its name and its permissions."))
    try:
        with integrity.private_copy(path) as copy:
            soundness = integrity.soundness(copy)
    except OnembError as error:
        return Check(
            "project", CheckOutcome.FAILED, str(error), tr("If it is damaged, `onemb restore` lists the backups.")
        )
    if not soundness.whole or soundness.damaged_rows:
        return Check("project", CheckOutcome.FAILED, tr("{file} is damaged.", file=path.name), restore_advice)
    if soundness.broken_links:
        finding = tr(
            "Records in {file} that refer to something missing: {n:,}.", file=path.name, n=soundness.broken_links
        )
        return Check("project", CheckOutcome.FAILED, finding, restore_advice)
    if soundness.stray_marks:
        return Check(
            "project",
            CheckOutcome.FAILED,
            tr("Marks in {file} that differ from its log: {n:,}.", file=path.name, n=soundness.stray_marks),
            tr(
                "Do not rely on its figures. Export the whole project, and import that file as a new project, which"
                " takes every mark from the log."
            ),
        )
    finding = tr("{file} is whole, nothing in it is missing, and every mark matches its log.", file=path.name)
    if warning := place_warning(path):
        return Check("project", CheckOutcome.WARNING, finding, warning)
    return Check("project", CheckOutcome.OK, finding)


def run_checks(project: Path | None, window_checks: Sequence[Check]) -> list[Check]:
    """Check the project, if there is one, and this computer. The front end has checked the display and Qt."""
    checks = []
    if project:
        checks.append(_check_project(project))
    checks += window_checks
    checks += [_check_fonts(), _check_keyring(), _check_identity(), _check_home_folder()]
    return checks
