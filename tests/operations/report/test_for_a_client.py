"""What a client reads: whose page it is, what the body leaves to the appendix, and what it discloses."""

import re
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from onemb_desktop.domain.judging.judges import Example, JudgeConfig, Mode, Model
from onemb_desktop.domain.judging.servers import Endpoint, Provider
from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.llm.judge_prompt import digest_of_setup
from onemb_desktop.operations.project.sample_project import sample_project
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.report import drafting
from onemb_desktop.pdf.read_pdf import read_contents


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return sample_project(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def sample(original, path):
    shutil.copy(original, path)


@pytest.fixture
def pages(onemb, path, tmp_path):
    def pages(*flags):
        onemb("report", path, tmp_path / "r.pdf", "--preview", *flags)
        return [" ".join(text.split()) for text in read_contents((tmp_path / "r.pdf").read_bytes()).page_texts]

    return pages


def test_each_page_of_the_body_is_about_the_chosen_judge_in_plain_words(sample, pages):
    every_page = pages("--kind", "audit", "--judge", "lenient JUDGE")
    body = every_page[: next(n for n, page in enumerate(every_page) if page.startswith("Appendix"))]
    assert len(body) == 6
    assert "Can we trust Lenient judge?" in body[0]
    assert all("Lenient judge" in page[:60] for page in body[1:])
    assert body[4].startswith("Lenient judge is number 3 of the 3 judges compared, and Careful judge comes first")
    for jargon in ("ε", "ProfBench", "Macro-F1", "α", "τ", "Bias Index"):
        assert jargon not in " ".join(body)
    assert "undefined" not in " ".join(every_page)


def test_a_judge_that_is_not_there_or_has_no_place_is_refused(sample, onemb, path):
    assert "It has: Careful judge" in onemb("report", path, "r.pdf", "--preview", "--judge", "Nobody", status=2).err
    assert "--rater" in onemb("report", path, "r.pdf", "--kind", "valuation", "--judge", "Quick judge", status=2).err


def test_the_cover_is_remembered_and_a_recommendation_stays_with_its_judge(sample, pages, onemb, path, tmp_path):
    Image.new("RGBA", (30, 90), "red").save(tmp_path / "logo.png")
    pages("--judge", "Quick judge", "--client", "<b>Acme</b>", "--logo", "logo.png", "--recommendation", "Keep it.")
    (tmp_path / "logo.png").unlink()
    again = pages("--judge", "Quick judge")[0]
    assert "prepared for <b>Acme</b>" in again
    assert "The audit lead's own recommendation Keep it." in again
    assert b"/Subtype /Image" in (tmp_path / "r.pdf").read_bytes()
    assert "Keep it." not in pages("--judge", "Lenient judge")[0]
    assert "Acme" not in pages("--client", "", "--logo", "")[0]
    assert b"/Subtype /Image" not in (tmp_path / "r.pdf").read_bytes()
    assert "PNG or JPEG" in onemb("report", path, "r.pdf", "--preview", "--logo", path, status=2).err
    assert "room for 700" in onemb("report", path, "r.pdf", "--preview", "--recommendation", "x" * 701, status=2).err


@pytest.fixture
def disputed(load):
    head = ["task", "model", "criterion", "criterion_text", "response", "rater", "rater_kind", "mark", "note"]
    rows = []
    for t in range(30):
        start = [f"t{t}", "m", "c", f"Gives deadline {t}.", f"Dear client.\n\nThe deadline is DAY{t}x."]
        rows += [[*start, "Ann", "expert", t % 2, "PRIVATE"], [*start, "J", "judge", int(t % 2 or t < 8), f"WHY{t}x"]]
    load([head, *rows])


def test_worked_disagreements_are_picked_or_left_out(disputed, pages, onemb, path, project):
    assert pages("--kind", "audit")[2].count("The judge's reason") == 3
    page = pages("--kind", "audit", "--example", "t6/m/c")[2]
    assert "Criterion Gives deadline 6. Passage “The deadline is DAY6x.”" in page
    assert "The experts No The judge Yes The judge's reason “WHY6x”" in page
    assert "The audit lead chose" in page
    assert "DAY" not in " ".join(pages("--kind", "audit", "--without", "examples"))
    assert "t0/m/c" in onemb("report", path, "r.pdf", "--preview", "--example", "t1/m/c", status=2).err

    made = drafting.draft(project(), ReportOptions(ReportKind.AUDIT, examples=("t6/m/c",)), None)
    carried = attachment.write(made.attachment).decode()
    assert [text in carried for text in ("DAY6x", "DAY4x", "WHY4x", "deadline 9", "PRIVATE")] == [True] + [False] * 4


def test_the_method_names_only_what_was_done(load, pages):
    load("task,value,currency\nt,100,USD")
    text = " ".join(pages()).casefold()
    assert "taken as it was entered" in text
    for words in ("criterion", "judge", "benefits", "suggest", "senior professional", "95%"):
        assert words not in text.partition("how to check this report install")[0]


def test_judges_that_differ_only_in_their_examples_have_different_hashes():
    plain = JudgeConfig(Model(Endpoint(Provider.OPENAI, ""), "m"), Mode.CRITERION, "{response} {criterion}")
    taught = replace(plain, examples=(Example("Cites a case.", False, "See Smith.", "yes"),))
    others = [
        replace(taught, examples=(replace(taught.examples[0], answer="no"),)),
        replace(plain, guidance="Be strict."),
        replace(plain, model=replace(plain.model, temperature=0.5)),
        replace(plain, efforts={"Law": "high"}),
    ]
    assert len({digest_of_setup(config) for config in (plain, taught, *others)}) == 6


def test_a_judge_that_hides_a_wide_lead_may_not_rank(sample, pages):
    page_one = pages("--kind", "audit", "--judge", "Lenient judge")[0]
    assert "Ranking models × No It puts Model C" in page_one
    assert "ahead of Model B, but by the experts' marks Model C is 5" in page_one


def test_the_findings_own_limits_stay_on_a_crowded_page_one(sample, pages, project):
    change_settings(project(), {"kappa_bar": "0.4", "pass_mark": "0.5", "score_allowance": "15"})
    narrowed = ("--domain", "Law", "--domain", "Industry", "--domain", "Natural Sciences")
    page_one = pages("--judge", "Lenient judge", "--paper", "letter", *narrowed, "--recommendation", "Use it. " * 85)[0]
    assert all(words in page_one for words in ("0.6, then 0.4", "5, then 15", "A narrowed scope", "Use it."))


def test_a_count_of_tasks_is_never_taken_for_a_tasks_id(load, pages):
    """In Chinese, a column of tasks and a column of their number have the same heading."""
    load("task,title,value,currency\n1,First,10,USD\n2,Second,20,USD")
    page_one, totals, *appendix = pages("--language", "zh")
    assert "$30.00 100% 2" in page_one
    assert "Second" not in totals
    assert "Second $20.00" in " ".join(appendix)


def test_a_judge_that_was_run_is_printed_with_its_setup_and_reasons(
    disputed, load, server, onemb, path, tmp_path, monkeypatch
):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    onemb("identity", "create", "Lead")
    load([["task", "prompt"], *([f"t{t}", "Advise the client."] for t in range(30))])
    server.answer = lambda _: server.verdict("yes", quote="Dear client.")
    for name, temperature in (("Cold", 0), ("Warm", 1)):
        model = ("--provider", "openai", "--model", "small", "--base-url", server.address, "--temperature", temperature)
        onemb("judge", "add", path, name, *model)
        onemb("judge", "run", path, name)
    onemb("report", path, "r.pdf", "--kind", "audit", "--judge", "Warm")
    assert onemb("verify", "r.pdf", "--json").data["recomputed"]["every_page_checked"]
    text = " ".join(" ".join(read_contents((tmp_path / "r.pdf").read_bytes()).page_texts).split())
    assert "“Dear client.” (quoted by the judge)" in text
    assert "The judge's reason “It is so.”" in text
    assert "Prompt The same as for Cold" in text
    assert len(set(re.findall(r"\b[0-9a-f]{64}\b", text))) == 2
