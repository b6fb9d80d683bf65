from onemb_desktop.operations import reporting
from onemb_desktop.operations.verifying import verify_report
from onemb_desktop.signing import certificates


def test_a_reader_remembers_a_signer_and_compares_with_the_project(marker, project, tmp_path):
    report = reporting.write_as(project(), tmp_path / "r.pdf", certificates.generate("Somebody")).path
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
