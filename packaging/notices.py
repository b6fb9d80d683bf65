"""Third-party notices, from the metadata of what is installed. Run alone, it rewrites THIRD-PARTY-NOTICES.md."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]es/|(licen[cs]e|copying|notice)[^/]*$)", re.IGNORECASE)
_QT = """\
onemb uses Qt, PySide6 and Shiboken6, copyright The Qt Company Ltd. and other contributors, unmodified and under the
GNU Lesser General Public License, version 3. They are separate shared libraries, in the `PySide6` and `shiboken6`
folders. You may replace them with your own build, and reverse-engineer onemb to debug such a change. Their source is at
https://download.qt.io/official_releases/, and https://doc.qt.io/qt-6/licenses-used-in-qt.html lists the code of others
within Qt.
"""


def dependencies() -> list[Distribution]:
    """All that onemb needs to run on this system."""
    found: dict[str, Distribution] = {}
    waiting, seen = [Requirement("onemb-desktop")], set()
    while waiting:
        if (asked := waiting.pop()) in seen:
            continue
        seen.add(asked)
        one = distribution(asked.name)
        found[one.name.lower()] = one
        for needed in map(Requirement, one.requires or ()):
            if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *asked.extras)):
                waiting.append(needed)
    return [found[name] for name in sorted(found) if name != "onemb-desktop"]


def _licence(one: Distribution) -> str:
    about = one.metadata
    classified = [line.split(" :: ")[-1] for line in about.get_all("Classifier", ()) if line.startswith("License ::")]
    stated = about.get("License", "").strip()
    brief = stated if len(stated) < 60 else ""
    return about.get("License-Expression") or brief or ", ".join(classified) or "See its licence file"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _section(title: str, *texts: str) -> str:
    return "\n\n".join([f"{'=' * 100}\n{title}\n{'=' * 100}", *dict.fromkeys(texts)])


def _system_libraries(libraries: Iterable[Path]) -> Iterator[str]:
    """Those that were copied from a Debian or Ubuntu system."""
    patterns = [f"/{root}/*-linux-gnu/{library.name}" for library in libraries for root in ("lib", "usr/lib")]
    if patterns:
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, encoding="utf-8").stdout
        for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
            yield _section(package, _text(Path("/usr/share/doc", package, "copyright")))


def in_full(libraries: Iterable[Path] = ()) -> str:
    """For the app, which carries all of these."""
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(path for folder in folders if (path := folder / "LICENSE.txt").exists())
    sections = [
        "onemb includes the software below, each under its own licence.",
        _section("Qt", _QT.strip(), *(_text(HERE / "licences" / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt"))),
        _section(f"Python {sys.version.split()[0]}", _text(python)),
    ]
    for one in (*dependencies(), distribution("pyinstaller")):
        files = [file for file in one.files or () if _LICENCE_FILE.search(file.as_posix())]
        texts = [_text(Path(file.locate())) for file in files if file.suffix not in (".py", ".pyc")]
        sections.append(_section(f"{one.name} {one.version}: {_licence(one)}", *texts))
    return "\n\n".join([*sections, *_system_libraries(libraries)]) + "\n"


def in_brief() -> str:
    """For the wheel, which carries none of them."""
    rows = "".join(f"| {one.name} | {_licence(one)} |\n" for one in dependencies())
    return (
        "# Third-party notices\n\n"
        "onemb depends on the packages below. The wheel holds none of their code. The desktop app does, and carries\n"
        "their licences in full in `THIRD-PARTY-NOTICES.txt`. `make notices` writes this list, as it is on Linux.\n\n"
        f"{_QT}\n| Package | Licence |\n|---|---|\n{rows}"
    )


if __name__ == "__main__":
    (HERE.parent / "THIRD-PARTY-NOTICES.md").write_text(in_brief(), encoding="utf-8", newline="\n")
