"""The JSON of a report that has been written."""

from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.report.signatures import signer_json
from onemb_desktop.operations.report.writing import WrittenReport


def written_json(written: WrittenReport) -> Data:
    return {
        "path": written.path,
        "signer": signer_json(written.signer) if written.signer else None,
        "warnings": written.warnings,
        "examples": [example.name for example in written.examples],
    }
