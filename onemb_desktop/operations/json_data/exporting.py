"""The JSON of an export."""

from onemb_desktop.operations.exporting import Exported
from onemb_desktop.operations.json_data.plain import Data


def exported_json(exported: Exported) -> Data:
    return {"path": exported.path, "content": exported.content, "rows": exported.rows, "warnings": exported.warnings}
