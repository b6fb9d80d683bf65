from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.report.verifying import verify_report

EXPERTS = ("Expert A", "Expert B", "Expert C")


def test_a_lead_and_three_experts_from_assigning_to_the_report(
    user, material, path, project, tmp_path, monkeypatch, onemb
):
    def at_the_laptop_of(name):
        monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "laptops" / name))

    def do(act, *steps):
        user.expect(*steps)
        act()
        user.settle()

    def fill_in(dialog):
        user.answer("; ".join(EXPERTS))(dialog)
        for box, text in ((dialog.form.overlap, "2"), (dialog.form.instructions, "Mark only what is written.")):
            box.setFocus()
            box.selectAll()
            user.type(text)
        user.click("See the plan…", dialog)

    def passphrase(dialog):
        user.press("Tab")
        user.type("open sesame")
        user.press("Tab")
        user.answer("open sesame")(dialog)

    at_the_laptop_of("Lead")
    import_files(path, material)
    out = tmp_path / "out"
    out.mkdir()
    user.start(path, expert="Lead")
    do(lambda: user.press("Ctrl+7"))
    do(
        lambda: user.click("Assign work…"),
        fill_in,
        user.choose("Save the packets…"),
        user.answer(out),
        user.choose("Close", "3 packets"),
    )
    assert user.window.close()

    # The two responses to a task differ only in a number, which is all that an expert has to go by.
    split = ["Y", "N"]
    for name in EXPERTS:
        at_the_laptop_of(name)
        user.start(out / f"{name}.onemb")
        assert "Mark only what is written." in user.reads()
        for _ in user.page.state.queue.items:
            text = user.page.state.sheet.text
            assert "secret" not in text + user.reads()
            first = split.pop() if "on t3\n" in text and "(11)" in text else "Y"
            user.press(first, "Y" if "(12)" in text else "N", "N", "Ctrl+Return")
        do(
            user.window.close,
            user.choose("Save return file…"),
            user.choose("Choose where to save…", "Everything is finished."),
            user.answer(tmp_path / f"{name}.onemb-return"),
            user.choose("Done", "send this file to Lead"),
        )
        assert not user.window.isVisible()
    assert not split

    at_the_laptop_of("Lead")
    window = user.start(path, expert="Lead")
    do(lambda: window.take(sorted(tmp_path.glob("*.onemb-return"))), user.choose("Merge"))
    assert "Every packet is back." in user.reads()
    assert [rater.marks for rater in status(project()).raters if rater.name in EXPERTS] == [48] * 3

    do(lambda: user.page.show_tab("rulings"))
    assert len(user.page.page.list.items()) == 1
    do(lambda: user.press("Return", "N"))
    scores = {(row["task"], row["model"]): row["score"] for row in onemb("scores", path, "--json").data["responses"]}
    expected = {(f"t{n}", "secret-alpha"): 1 for n in range(12)} | {(f"t{n}", "secret-beta"): 0.6 for n in range(12)}
    assert scores == expected | {("t3", "secret-beta"): 0}

    do(lambda: user.press("Ctrl+8"))
    do(
        lambda: user.press("Space"),
        user.answer(tmp_path / "signed"),
        passphrase,
        lambda _: user.press("Tab", "Space"),
        user.answer(tmp_path / "lead"),
    )
    assert verify_report(tmp_path / "signed.pdf", [tmp_path / "lead.pem"]).valid
