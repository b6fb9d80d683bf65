import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_path_in_the_architecture_exists():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = set(re.findall(r"`(\w+/[\w/.]+)`", text))
    assert len(paths) > 40
    assert [path for path in paths if not ((ROOT / path).exists() or (ROOT / "onemb_desktop" / path).exists())] == []
