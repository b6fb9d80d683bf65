"""Opening a packet, and counting what the team still owes, do without SQLModel and pydantic."""

import subprocess
import sys

from onemb_desktop.operations.importing.import_files import import_files

SCRIPT = """
import sys
from pathlib import Path
from onemb_desktop.operations.json_data.team import progress_json
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import open_packet, packet_copies
from onemb_desktop.operations.team.outstanding import team_work

project_path, packet_path = map(Path, sys.argv[1:])
with OpenProject(project_path) as project:
    assert team_work(project).packets_out == 1
with OpenProject(open_packet.working_copy(packet_path)) as packet:
    packet_copies.keep_spare(packet)
    assert progress_json(open_packet.progress(packet))["responses"] == 24
print(*sys.modules)
"""


def test_a_packet_opens_and_is_counted_without_the_slow_libraries(onemb, path, material, tmp_path):
    import_files(path, material)
    onemb("assign", path, "--to", "Expert A", "--out", "out")
    command = [sys.executable, "-c", SCRIPT, path, tmp_path / "out" / "Expert A.onemb"]
    loaded = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=True).stdout.split()
    assert {"sqlmodel", "sqlalchemy", "pydantic"}.isdisjoint(loaded)
