"""Write the schemas that follow from the code: `python packaging/schemas.py`."""

import json
import tempfile
from pathlib import Path

from onemb_desktop.formats.own import archive as archive_format
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.formats.own.returns import model
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import archive

FOLDER = Path(__file__).resolve().parent.parent / "schemas"


def generated() -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder, Database.creating(Path(folder, "empty.onemb")) as db:
        return {
            "project-line.schema.json": archive_format.schema(archive.layout(db)),
            "evidence.schema.json": attachment.schema(),
            "return.schema.json": model.schema(),
        }


if __name__ == "__main__":
    for name, schema in generated().items():
        (FOLDER / name).write_text(json.dumps(schema, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
