from pathlib import Path

from onemb_desktop.operations.report import trust, writing
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.signing import certificates
from onemb_desktop.ui.widgets.table import TableView


def test_a_reader_remembers_a_signer_and_compares_with_the_project(marker, project, tmp_path):
    report = writing.write_as(project(), tmp_path / "r.pdf", certificates.generate("Somebody")).path
    marker.press("Y")

    def read(dialog):
        assert "✓ Is it unchanged?" in marker.reads(dialog)
        assert "✕ Who signed it" in marker.reads(dialog)
        assert "✓ Do its figures follow" in marker.reads(dialog)
        marker.click("Remember this signer…")
        marker.qtbot.waitUntil(lambda: "The report is verified" in marker.reads(dialog))
        marker.click("Compare with the open project", dialog)
        marker.qtbot.waitUntil(lambda: "Marks: 1 added." in marker.reads(dialog))
        marker.click("Close", dialog)

    marker.expect(read, marker.choose("It is theirs", "as coming from Somebody"))
    marker.window.take([report])
    marker.settle()
    assert verify_report(report).valid


def test_an_older_report_passes_with_the_newer_figures_beside_its_own(user):
    released = Path(__file__).parents[2] / "released" / "methods-1"
    trust.remember((released / "signer.pem").read_bytes())

    def read(dialog):
        assert "The report is verified, but some of its figures have been corrected since." in user.reads(dialog)
        assert "The report finds: The models cannot be ranked." in user.reads(dialog)
        model = dialog.findChild(TableView).model()
        rows = [[model.index(row, column).data() for column in range(3)] for row in range(model.rowCount())]
        assert ["study › scores › models › best › rank", "undefined", "1"] in rows
        user.click("Close", dialog)

    user.start()
    user.expect(read)
    user.window.take([released / "report.pdf"])
    user.settle()
