"""Where the bundled programs start."""

import os
import sys

# A windowed program on Windows has no standard streams.
for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115

# The PDF viewer and file manager that onemb starts must load the system's libraries, and not the bundle's.
if sys.platform == "linux":
    for variable in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(variable, None)
    if earlier := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = earlier

from onemb_desktop.documents import helper  # noqa: E402

if sys.argv[1:] == [helper.FLAG]:
    helper.serve()
else:
    from onemb_desktop.cli.main import main

    main()
