"""Builds the desktop app for this system, and its installers in dist/. It bundles the onemb that is installed."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import notices
import resvg_py
from PIL import Image

from onemb_desktop import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build" / "bundle" / sys.platform, ROOT / "dist"
APP = WORK / "frozen" / "onemb"
ICON = ROOT / "resources" / "icons" / "onemb.svg"
NAME = f"onemb-{__version__}-{platform.system().lower().replace('darwin', 'macos')}-{platform.machine().lower()}"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=WORK)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def add_licences(folder: Path, *libraries: Path) -> None:
    copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices.in_full(libraries), encoding="utf-8")


def freeze() -> None:
    (WORK / "onemb.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_path=str(ICON), width=1024, height=1024)))
    add_licences(WORK)
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--distpath", APP.parent, HERE / "onemb.spec")


def _add_desktop_files(share: Path) -> None:
    copy(HERE / "linux" / "onemb.desktop", share / "applications" / "onemb.desktop")
    copy(HERE / "linux" / "onemb.xml", share / "mime" / "packages" / "onemb.xml")
    copy(ICON, share / "icons" / "hicolor" / "scalable" / "apps" / "onemb.svg")


def _deb() -> None:
    tree = WORK / "deb"
    shutil.copytree(APP, tree / "opt" / "onemb", symlinks=True, copy_function=os.link)
    _add_desktop_files(tree / "usr" / "share")
    copy(ROOT / "LICENSE", tree / "usr" / "share" / "doc" / "onemb" / "copyright")
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "onemb").symlink_to("/opt/onemb/onemb")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], encoding="ascii").strip()
    control = (HERE / "linux" / "control").read_text(encoding="utf-8")
    size = sum(file.lstat().st_size for file in tree.rglob("*"))
    control = control.format(
        version=__version__, architecture=architecture, kilobytes=size // 1024, glibc=platform.libc_ver()[1]
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    deb = DIST / f"onemb_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, deb)


def _strip_debug_symbols() -> None:
    """Leave alone the libraries whose wheels have rewritten their headers, which stripping can break."""
    inside = APP / "_internal"
    files = [*inside.glob("libpython*"), *inside.glob("_quickjs*")]
    for package in ("python3*", "aiohttp", "chardet", "fontTools", "sqlalchemy"):
        files += inside.glob(f"{package}/**/*.so")
    run("strip", "--strip-debug", *files)


def linux() -> None:
    _strip_debug_symbols()
    add_licences(APP, *(file for file in APP.glob("_internal/lib*.so*") if not file.is_symlink()))
    _deb()
    _add_desktop_files(APP / "share")
    copy(HERE / "linux" / "add-to-menu.sh", APP / "add-to-menu.sh")
    run("tar", "--owner=0", "--group=0", "-I", "xz -1 -T0", "-cf", DIST / f"{NAME}.tar.xz", "-C", APP.parent, APP.name)


def windows() -> None:
    """Leave the app and its icon for windows/make-installer.sh."""
    add_licences(APP)
    Image.open(WORK / "onemb.png").save(APP.with_suffix(".ico"))


def macos() -> None:
    add_licences(volume := WORK / "volume")
    APP.with_suffix(".app").rename(volume / "onemb.app")
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "onemb", "-srcfolder", volume, DIST / f"{NAME}.dmg")


if __name__ == "__main__":
    os.umask(0o022)
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    freeze()
    {"linux": linux, "win32": windows, "darwin": macos}[sys.platform]()
    print(APP if sys.platform == "win32" else DIST)
