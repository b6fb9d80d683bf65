"""What judges and models are sent of files, through the real SDKs."""

import base64
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.pdf.read_pdf import read_contents

RUBRIC = "task,prompt,criterion,criterion_text\nt,Deliver it.,c,It states the net debt of the target.\n"
MARK = "task,model,criterion,rater,rater_kind,mark\nt,m,c,Expert,expert,yes\n"


@pytest.fixture
def judged(onemb, server, path, lay_out):
    """Import one response's files, add a judge with these options, and run it."""

    def judged(files, *options, provider="openai", status=0):
        import_files(
            path,
            [lay_out({"rubric.csv": RUBRIC, "mark.csv": MARK} | {f"t/{name}": data for name, data in files.items()})],
        )
        onemb("judge", "add", path, "J", "--provider", provider, "--model", "m", "--base-url", server.address, *options)
        return onemb("judge", "run", path, "J", "--yes", "--json", status=status).data

    return judged


@pytest.fixture
def call(onemb, path):
    return lambda number=1: onemb("judge", "call", path, number, "--as-expert", "Lead", "--yes", "--json").data


def sent_text(request):
    content = request.body["messages"][-1]["content"]
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content)


def test_a_judge_gets_every_file_and_its_quote_keeps_its_place(judged, made, server, call):
    server.answer = lambda _: server.verdict("yes", "net debt is $35m")
    judged(
        {
            "m/memo.pdf": made.pdf("Summary", "The net debt is $35m."),
            "m/model.xlsx": made.unsaved_workbook(Model=[[45, "=A1-10"]]),
            "attachments/brief.docx": made.memo("The debt is $45m."),
        }
    )
    text = sent_text(server.requests[0])
    assert "=== File: memo.pdf ===\n--- Page 1 ---\nSummary\n--- Page 2 ---\nThe net debt is $35m." in text
    assert "A1: 45 | B1: =A1-10 [no saved value]" in text
    assert text.index("=== Attachment: brief.docx ===\nThe debt is $45m.") < text.index("<response-")
    shown = call()
    quote = shown["verdicts"][0]["verdict"]["quote"]
    assert (quote["file"], quote["place"], shown["quotes_found"]) == ("memo.pdf", "page 2", [True])
    assert shown["omissions"] == [{"file": "model.xlsx", "what": "uncalculated", "number": 1, "of_task": False}]


def test_a_response_with_nothing_to_read_is_unscored_and_never_sent(judged, made, server):
    files = {
        "m/scan.pdf": made.pdf(made.picture()),
        "m/plot.png": made.picture(),
        "m/memo.docx": b"PK\3\4",
        "attachments/brief.txt": "Words",
    }
    outcome = judged(files, status=1)
    assert (server.requests, outcome["failures"], outcome["forecast"]["unreadable"]) == ([], {"nothing_to_read": 1}, 1)
    assert outcome["forecast"]["omitted"] == {
        "damaged": ["memo.docx"],
        "picture": ["plot.png"],
        "scanned_page": ["scan.pdf"],
    }


def test_an_empty_document_and_a_numbered_scan_are_nothing_to_read(judged, made, server):
    def numbered(canvas):
        canvas.drawImage(ImageReader(Image.new("RGB", (60, 80))), 0, 0, 600, 800)
        canvas.drawString(300, 20, "1")

    assert judged({"m/memo.docx": made.memo(), "n/scan.pdf": made.pdf(numbered)}, status=1)["failures"] == {
        "nothing_to_read": 2
    }


def test_a_missing_attachment_is_named_to_the_judge_and_beside_its_scores(judged, load, made, server, onemb, path):
    load("task,attachment\nt,in/brief.pdf\n")
    assert judged({"m/memo.docx": made.memo("Advice")})["forecast"]["omitted"] == {"missing": ["brief.pdf"]}
    assert "=== Attachment: brief.pdf ===\n[Not sent: its content, as the file is missing.]" in sent_text(
        server.requests[0]
    )
    assert "1 of its verdicts was given without" in " ".join(onemb("scores", path, "--rater", "J").err.split())
    onemb("report", path, "r.pdf", "--preview", "--kind", "evaluation", "--rater", "J")
    assert "1 of its verdicts was given without" in " ".join(
        " ".join(read_contents(Path("r.pdf").read_bytes()).page_texts).split()
    )


def test_what_was_left_out_is_told_to_the_judge_and_limits_the_finding(judged, made, server, call, onemb, path):
    judged({"m/memo.docx": made.memo("See the chart."), "m/plot.png": made.picture()})
    assert "=== File: plot.png ===\n[Not sent: pictures (1).]" in sent_text(server.requests[0])
    assert call()["left_out"] == ["plot.png"]
    assert onemb("agreement", path, "--json").data["judges"][0]["partly_seen"] == 1
    assert "1 of its verdicts was given without some of what the files hold" in " ".join(
        onemb("agreement", path).err.split()
    )


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_pictures_and_scans_go_to_a_judge_that_sees_them(judged, made, server, call, provider):
    files = {"m/plot.png": made.picture(), "m/scan.pdf": made.pdf("Cover", made.picture(colour="navy"))}
    forecast = judged(files, "--sees-pictures", provider=provider)["forecast"]
    first_caption, first, second_caption, second, *_ = server.requests[0].body["messages"][-1]["content"]
    encoded = [
        block["source"]["data"] if provider == "anthropic" else block["image_url"]["url"].split(",")[1]
        for block in (first, second)
    ]
    pictures = [Image.open(io.BytesIO(base64.b64decode(data))) for data in encoded]
    assert [first_caption["text"], second_caption["text"]] == [
        "Picture 1 of the response's file plot.png:",
        "Page 2 of the response's file scan.pdf:",
    ]
    assert [picture.getpixel((100, 100)) for picture in pictures] == [(0, 128, 128), (0, 0, 128)]
    assert forecast["pictures"] == 2
    assert forecast["input_tokens"] > 1176 * 1568 / 750
    assert call()["omissions"] == []
    assert encoded[1] not in call()["request"]


def test_pictures_past_the_most_for_one_call_are_recorded(judged, made, server, call):
    judged({f"m/{number:02}.png": made.picture((20 + number, 20)) for number in range(22)}, "--sees-pictures")
    assert server.requests[0].text.count(";base64,") == 20
    assert call()["left_out"] == ["20.png", "21.png"]


def test_a_budget_reserves_for_pictures(onemb, judged, made, path, server):
    judged({"m/plot.png": made.picture()}, "--sees-pictures", "--input-price", "100", "--output-price", "0")
    stopped = onemb("judge", "run", path, "J", "--repeat", "2", "--budget", "0.5", "--yes", "--json", status=1).data
    assert (len(server.requests), "budget is reached" in stopped["stopped"]) == (1, True)


@pytest.mark.parametrize("kind", ["criterion", "rubric"])
def test_a_long_document_is_sent_by_its_best_parts_and_says_so(judged, made, server, call, kind):
    pages = ["\n".join(["Weather and travel notes fill this line."] * 30)] * 40
    verdict = server.verdict("yes") if kind == "criterion" else f'{{"verdicts": [{server.verdict("yes", id="c1")}]}}'
    server.answer = lambda _: {"text": verdict, "tokens": 2300}
    pages[31] = "The target has net debt of $35m."
    judged(
        {"m/memo.pdf": made.pdf(*pages), "attachments/brief.txt": "Short brief"},
        "--context-tokens",
        "4000",
        "--prompt",
        kind,
    )
    text = sent_text(server.requests[0])
    assert "--- Page 32 ---\nThe target has net debt of $35m." in text
    assert "for which there is no room" in text
    assert "Short brief" in text
    assert len(text) < 4000 * 3.8
    assert [omission["what"] for omission in call()["omissions"]] == ["no_room"]


def as_release_0_1_0_left_it(path):
    """Take from the verdicts and the judges all that the released version did not store."""
    with closing(sqlite3.connect(path)) as connection, connection:
        triggers = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        for name, _ in triggers:
            connection.execute(f"DROP TRIGGER {name}")
        connection.execute("UPDATE entry SET meta = json_remove(meta, '$.partial') WHERE meta IS NOT NULL")
        connection.execute(
            "UPDATE judge SET configuration = json_remove(configuration, '$.reads_attachments', '$.sees_pictures')"
        )
        for _, sql in triggers:
            connection.execute(sql)


def test_verdicts_on_unread_files_are_pointed_out_and_judged_again(judged, made, server, onemb, path, call):
    server.answer = lambda _: server.verdict("no")
    files = {
        "m/memo.docx": made.memo("Net debt is $35m."),
        "scanned/plot.png": made.picture(),
        "typed/notes.txt": "Words",
        "attachments/brief.txt": "The brief",
    }
    judged(files, "--sees-pictures")
    for name in ("K", "L"):
        onemb(
            "judge",
            "add",
            path,
            name,
            "--provider",
            "openai",
            "--model",
            "m",
            "--base-url",
            server.address,
            "--sees-pictures",
        )
    onemb("judge", "panel", path, "Panel", "J", "K", "L")
    onemb("judge", "run", path, "Panel", "--yes")
    as_release_0_1_0_left_it(path)

    def tallies():
        listed = onemb("judge", "list", path, "--json").data["judges"]
        return {one["judge"]["name"]: (one["verdicts"], one["unscored"], one["on_unread_files"]) for one in listed}

    assert tallies()["J"] == tallies()["Panel"] == (3, 0, 2)
    assert "--unread" in onemb("judge", "list", path).err
    assert "given by onemb 0.1.0" in " ".join(onemb("agreement", path).err.split())
    server.requests.clear()
    server.answer = lambda _: server.verdict("yes")
    onemb("judge", "run", path, "J", "--unread", "--yes", status=1)
    [request] = server.requests
    assert "Net debt is $35m." in request.text
    assert "The brief" not in request.text
    assert call(10)["omissions"] == [{"file": "brief.txt", "what": "attachment", "number": 1, "of_task": True}]
    assert tallies()["J"] == (2, 1, 0)

    onemb("judge", "run", path, "Panel", "--unread", "--yes", status=1)
    assert set(tallies().values()) == {(2, 1, 0)}
    assert len(server.requests) == 3
    onemb("doctor", path)


def test_collecting_sends_attachments_as_text_and_says_what_it_cannot(onemb, path, made, lay_out, server):
    files = {
        "rubric.csv": RUBRIC,
        "t/attachments/sales.xlsx": made.unsaved_workbook(S=[["Units", 12]]),
        "t/attachments/site.png": made.picture(),
    }
    import_files(path, [lay_out(files)])
    command = ("collect", path, "--provider", "openai", "--model", "m", "--base-url", server.address)
    assert "Not sent: pictures. Files (1): site.png." in onemb(*command, "--dry-run").out
    onemb(*command, "--yes")
    assert (
        json.dumps('Deliver it.\n\n=== Attachment: sales.xlsx ===\n--- Sheet "S" ---\nA1: Units | B1: 12')[1:-1]
        in server.requests[0].text
    )
