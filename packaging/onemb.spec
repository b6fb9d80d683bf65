"""What PyInstaller puts in the app. bundle.py runs this, having made the icon and the notices."""

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from onemb_desktop import __version__

WORK = Path(DISTPATH).parent
ICON = None if sys.platform == "linux" else str(WORK / "onemb.png")
UNUSED_MODULES = [
    *("curses", "readline", "setuptools", "tkinter", "PIL.AvifImagePlugin", "PIL._avif", "PySide6.QtNetwork"),
    *(f"pyarrow.{name}" for name in ("flight", "_flight", "_azurefs", "_gcsfs", "_hdfs", "_s3fs", "tests")),
    *(f"scipy.{name}" for name in ("fft", "integrate", "interpolate", "linalg", "ndimage", "optimize", "spatial")),
    *("scipy.stats", "scipy.sparse.csgraph", "scipy.sparse.linalg", "lxml.objectify", "lxml.html.diff"),
    *(f"pyarrow.{name}" for name in ("acero", "dataset", "orc", "substrait", "_acero", "_dataset", "_substrait")),
]
UNUSED_FILES = re.compile(
    r"""
    pyarrow/(include|includes|src|tests)/ | pyarrow/.*\.(pxd|pxi|pyx|lib)$
    | arrow_(python_)?flight | pyarrow/_(flight|azurefs|gcsfs|hdfs|s3fs|pyarrow_cpp_tests)
    | libarrow_(azure|gcs|s3)\.so | libarrow_python\w*\.so(\.\d+\.0\.0)?$
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | /plugins/.*q(eglfs|gtk3|linuxfb|minimal|pdf|tvirtualkeyboard|vkkhrdisplay|vnc)
    | Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard)
    | PySide6/.*translations/(?!qtbase_zh_CN) | opengl32sw | DarkGarden | fonts/_?[a-z]+_*\.pfb$
    """,
    re.VERBOSE,
)
# Of Linux's own libraries, those that a desktop may lack, or have in another version.
CARRIED = re.compile(r"lib(python|ssl|crypto|sqlite3|ffi|bz2|lzma|uuid|expat|xkbcommon|xcb-(?!dri|glx))")


def wanted(entry):
    name, source, kind = entry
    if sys.platform == "linux" and kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
        return bool(CARRIED.match(name))
    return not UNUSED_FILES.search(Path(name).as_posix())


mathjax = ["startup.js", "core.js", "adaptors/*", "input/tex-full.js", "input/tex/**/*", "output/svg.js", "output/svg/**/*"]
found = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    hiddenimports=["mathjax", *collect_submodules("chardet"), *collect_submodules("onemb_desktop")],
    datas=[
        *collect_data_files("onemb_desktop"),
        *collect_data_files("chardet"),
        *copy_metadata("genai-prices"),
        *collect_data_files("mathjax", includes=[f"**/es5/{part}" for part in mathjax]),
        *collect_data_files("font_roboto", includes=["files/Roboto-Regular.ttf", "files/Roboto-Bold.ttf"]),
    ],
    excludes=UNUSED_MODULES,
    module_collection_mode={"mathjax": "py"},
)
modules = PYZ(found.pure)


def program(name, *, console):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


# Only Windows needs two: there, a program that can print opens a console when it is double-clicked.
programs = [program("onemb", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("onemb-window", console=False))
folder = COLLECT(*programs, list(filter(wanted, found.binaries)), list(filter(wanted, found.datas)), name="onemb")

if sys.platform == "darwin":
    KINDS = {"onemb": "onemb project or packet", "onemb-return": "onemb return file"}
    BUNDLE(
        folder,
        [(name, str(WORK / name), "DATA") for name in ("LICENSE.txt", "THIRD-PARTY-NOTICES.txt")],
        name="onemb.app",
        icon=ICON,
        bundle_identifier="app.onemb.desktop",
        version=__version__,
        info_plist={
            # PySide6's wheel needs macOS 14, and cryptography and quickjs-ng have none for Intel.
            "LSMinimumSystemVersion": "14.0",
            "LSArchitecturePriority": ["arm64"],
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": title,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"app.onemb.{ending}"],
                }
                for ending, title in KINDS.items()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"app.onemb.{ending}",
                    "UTTypeDescription": title,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [ending]},
                }
                for ending, title in KINDS.items()
            ],
        },
    )
