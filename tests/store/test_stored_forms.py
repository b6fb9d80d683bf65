"""What a project keeps, letter for letter as release 0.1.0 kept it."""

from datetime import date
from decimal import Decimal

import pytest

from onemb_desktop import locations
from onemb_desktop.domain.importing.mapping import PassMeans, SheetView, TableMapping
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.judging.judges import Example, JudgeConfig, Mode, Model, PanelConfig, Prices
from onemb_desktop.domain.judging.servers import Endpoint, Provider
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.tasks.drafts import CriterionDraft, TaskDraft
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import OldMarks, Period, Scheme
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, Rate
from onemb_desktop.operations.importing import mappings
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.project.settings import change_settings, describe
from onemb_desktop.operations.value import valuation
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.store.importing import mappings as stored_mappings
from onemb_desktop.store.judging import judges
from onemb_desktop.store.judging.prices import log_prices, read_prices
from onemb_desktop.store.project import mark_export, settings
from onemb_desktop.store.tasks import editing, responses
from onemb_desktop.store.team import packets
from onemb_desktop.store.value import rates
from onemb_desktop.store.value.exchange_and_costs import model_costs, read_exchange, set_exchange, set_model_costs

ENDPOINT = Endpoint.at(Provider.OPENAI, "http://127.0.0.1:8080/v1")
MODEL = Model(ENDPOINT, "small", 512, 8000, 0.5, "low")
MARKS = "task,model,criterion,rater,rater_kind,mark\n"


@pytest.fixture
def opened(load, project):
    load(MARKS + "t,m,c,x,expert,yes")
    return project()


@pytest.fixture
def db(opened):
    with opened.db.write():
        yield opened.db


@pytest.mark.parametrize(
    ("brief", "text"),
    [
        (
            Brief("u", "p", "审计", "Ann", "Lee", "Be strict.", False, True, date(2026, 3, 1), True),
            '{"uid": "u", "project_uid": "p", "project": "审计", "expert": "Ann", "lead": "Lee", "instructions": "Be strict.", "marks": false, "hours": true, "due": "2026-03-01", "encrypted": true}',
        ),
        (
            Brief("u", "p", "Audit", "Ann"),
            '{"uid": "u", "project_uid": "p", "project": "Audit", "expert": "Ann", "lead": "", "instructions": "", "marks": true, "hours": false, "due": null, "encrypted": false}',
        ),
    ],
)
def test_a_brief(db, brief, text):
    packets.add(db, 1, brief, b"secret")
    assert db.value("SELECT brief FROM packet") == text
    assert packets.read_all(db)[0].brief == brief


@pytest.mark.parametrize(
    ("config", "text"),
    [
        (
            JudgeConfig(
                MODEL,
                Mode.RUBRIC,
                "判 {response}",
                {"Law": "high"},
                "Be fair.",
                (Example("Errs", True, "So", "no"),),
                True,
                reads_attachments=False,
            ),
            '{"model": {"endpoint": {"provider": "openai", "address": "http://127.0.0.1:8080/v1"}, "name": "small", "max_tokens": 512, "context_tokens": 8000, "temperature": 0.5, "effort": "low"}, "mode": "rubric", "template": "判 {response}", "efforts": {"Law": "high"}, "guidance": "Be fair.", "examples": [{"criterion": "Errs", "penalty": true, "excerpt": "So", "yes": false}]}',
        ),
        (
            JudgeConfig(
                MODEL,
                Mode.TREE,
                "t",
                examples=(Example("Clear", False, "So", "2", ("1", "2", "3")),),
                sees_pictures=True,
            ),
            '{"model": {"endpoint": {"provider": "openai", "address": "http://127.0.0.1:8080/v1"}, "name": "small", "max_tokens": 512, "context_tokens": 8000, "temperature": 0.5, "effort": "low"}, "mode": "tree", "template": "t", "efforts": {}, "guidance": "", "examples": [{"criterion": "Clear", "penalty": false, "excerpt": "So", "answer": "2", "levels": ["1", "2", "3"]}], "offers_na": true, "reads_attachments": true, "sees_pictures": true}',
        ),
        (PanelConfig((4, 5), 6), '{"members": [4, 5], "arbiter": 6}'),
        (PanelConfig((4, 5, 6)), '{"members": [4, 5, 6], "arbiter": null}'),
    ],
)
def test_a_judges_configuration(db, config, text):
    judges.add(db, "j", config, None)
    assert db.value("SELECT configuration FROM judge") == text
    assert judges.read_all(db)[0].config == config


def test_prices(db):
    prices = Prices(Decimal("1.50"), Decimal("0.15"), Decimal(6), "EUR")
    log_prices(db, MODEL, prices)
    row = db.run("SELECT address, model, input, cached, output, currency FROM price").fetchone()
    assert row == ("http://127.0.0.1:8080/v1", "small", "1.50", "0.15", "6", "EUR")
    assert read_prices(db, MODEL) == prices


def test_settings_and_the_names_that_change_them(opened):
    stored = {
        "pass_mark": "0.8",
        "kappa_bar": "0.5",
        "epsilon": "0.1",
        "benefits_factor": "1.4",
        "hours_per_year": "1800",
        "value_basis": "given",
        "require_note": "True",
        "local_only": "True",
        "random_sample": "True",
        "approved_only": "True",
        "allow_na": "True",
        "score_allowance": "3",
    }
    assert describe().keys() == stored.keys()
    change_settings(opened, stored)
    assert dict(opened.db.run("SELECT name, value FROM setting")) == stored
    assert opened.db.run("SELECT field, new FROM change ORDER BY id").fetchall() == list(stored.items())
    numbers = map(Decimal, ("0.8", "0.5", "0.1", "1.4", "1800"))
    assert settings.read(opened.db) == Settings(*numbers, ValueBasis.GIVEN, True, True, True, True, True, Decimal(3))


def test_exchange_rates_and_model_costs(db):
    exchange = ExchangeRates("USD", {"EUR": Decimal("1.10"), "CNY": Decimal("0.14")}, date(2026, 1, 2))
    costs = {("乙", ""): Money(Decimal(2), "CNY"), ("m", "search"): Money(Decimal("0.50"), "USD")}
    set_exchange(db, exchange)
    set_model_costs(db, costs)
    assert dict(db.run("SELECT name, value FROM setting")) == {
        "exchange": '{"currency": "USD", "rates": {"EUR": "1.10", "CNY": "0.14"}, "date": "2026-01-02"}',
        "model_costs": '[["m", "search", "0.50", "USD"], ["乙", "", "2", "CNY"]]',
    }
    assert (read_exchange(db), model_costs(db)) == (exchange, costs)
    set_exchange(db, None)
    set_model_costs(db, {})
    assert dict(db.run("SELECT name, value FROM setting")) == {"exchange": "null", "model_costs": "null"}


def test_a_rate(db):
    rate = Rate(
        Decimal("80.50"), "EUR", Period.MONTH, True, "Survey", "Lawyer", "Paris", 2025, "23-1011", "median",
        Decimal(60), Decimal(95), "Banking",
    )  # fmt: skip
    rates.choose_rate(db, db.sitting(), 1, rate, None)
    columns = {
        "wage": "80.50", "currency": "EUR", "per": "month", "benefits_included": 1, "source": "Survey",
        "occupation": "Lawyer", "region": "Paris", "year": 2025, "code": "23-1011", "statistic": "median",
        "p25": "60", "p75": "95", "industry": "Banking",
    }  # fmt: skip
    assert db.rows_by_name(f"SELECT {', '.join(columns)} FROM rate") == [columns]
    assert rates.own_rates(db) == {1: rate}


def test_a_collected_response(db):
    for _ in range(2):
        responses.add(db, 1, ResponseKey("alpha", "search", 2), "Four", None, cut_off=False)
    rows = db.run("SELECT model, condition, sample FROM response WHERE digest IS NOT NULL ORDER BY id").fetchall()
    assert rows == [("alpha", "search", 2), ("alpha", "search", 3)]


def test_a_task_from_the_editor(db):
    own = ("Title", "Law", "cn", Scheme.HEALTHBENCH, ("a",), "weak", "2025", "Add.", "Be brief.", "4")
    task, _ = editing.save_draft(db, TaskDraft(None, "new", *own, (CriterionDraft(None, "Is right"),)), OldMarks.KEEP)
    columns = {
        "title": "Title", "domain": "Law", "subset": "cn", "scheme": "healthbench", "tags": '["a"]',
        "time_sensitivity": "weak", "as_of": "2025", "prompt": "Add.", "system_prompt": "Be brief.",
        "reference_answer": "4",
    }  # fmt: skip
    sql = f"SELECT {', '.join(columns)} FROM task JOIN task_text ON task_id = id WHERE id = ?"
    assert db.rows_by_name(sql, task) == [columns]
    draft = editing.read_draft(db, task)
    assert draft == TaskDraft(draft.base, "new", *own, draft.rubric)


def test_a_saved_mapping(opened):
    mapping = TableMapping({"甲": "expert:Ann"}, {"ok": "yes"}, "alpha", "overall", PassMeans.AVOIDED)
    sheet = SheetView("s", "key", {}, [], {}, mapping, words={"ok": 1}, lacks=("model", "criterion"), on_penalty="c")
    mappings.remember(opened.db, sheet, afresh=False)
    with_names = '{"columns": {"\\u7532": "expert:Ann"}, "words": {"ok": "yes"}, "model": "alpha", "criterion": "overall", "pass_means": "avoided", "ids": null}'
    without_names = with_names.replace("alpha", "").replace("overall", "")
    assert stored_mappings.read_saved_mapping(opened.db, "key") == without_names
    stored_mappings.write_saved_mapping(opened.db, "key", with_names)
    on_computer = locations.home() / "mappings" / "key.json"
    assert on_computer.read_text("utf-8") == '{"columns": {"\\u7532": "expert"}, "words": {"ok": "yes"}}'
    assert mappings.recall(opened.db, "key") == mapping
    on_computer.rename(on_computer.with_stem("other"))
    assert mappings.recall(opened.db, "other") == TableMapping({"甲": "expert"}, {"ok": "yes"})


@pytest.mark.parametrize("text", ["[]", "{", '{"columns": 1}', '{"columns": {"a": "task"}, "levels": {}}'])
def test_a_saved_mapping_that_cannot_be_read_is_asked_for_again(opened, text):
    stored_mappings.write_saved_mapping(opened.db, "key", text)
    assert mappings.recall(opened.db, "key") == TableMapping()


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Ann,乙\nyes,no\nunsure,unscored\n", ["mapping:0877ab0a5357", "row-88399489-1", "row-88399489-2"]),
        (
            "prompt,Ann,乙\nAdd.,yes,no\nHalve ½.,no,no\n",
            ["mapping:2d5cdf4bb95d", "row-35968f8e0720", "row-d7f53cf2b8f0"],
        ),
    ],
)
def test_a_mappings_key_and_the_ids_made_up_for_its_rows(load, project, table, expected):
    load(table, mapping=TableMapping({"Ann": "expert", "乙": "judge"}))
    names = project().db.run("SELECT name FROM setting UNION SELECT key FROM task ORDER BY 1")
    assert [name for (name,) in names] == expected


def test_the_words_of_exports(load, project):
    load(
        "task,model,criterion,rater,rater_kind,mark,kind,provenance\n"
        "t,m,c1,x,expert,yes,mark,genuine\n"
        "t,m,c2,x,expert,no,ruling,simulated\n"
        "t,m,c3,x,expert,unsure,mark,model-labelled\n"
        "t,m,c4,j,judge,unscored,mark,genuine\n",
        "task,rater,hours,provenance,wage,currency\nt,x,2,model-labelled,80,USD\n",
    )
    db = project().db
    rows = mark_export.mark_rows(
        db, mark_export.pseudonyms(db), {task for (task,) in db.run("SELECT id FROM task")}, texts=False
    )
    assert [(row["mark"], row["kind"], row["provenance"]) for row in rows] == [
        ("yes", "mark", "genuine"),
        ("no", "ruling", "simulated"),
        ("unsure", "mark", "model-labelled"),
        ("unscored", "mark", "genuine"),
    ]
    _, estimates = valuation.value_sheets(value_project(project()).figures)
    assert [row[8] for row in estimates.rows] == ["model-labelled"]


def test_the_name_of_a_keys_variable():
    keys.name_variable(ENDPOINT, "MY_KEY")
    text = (locations.home() / "key-variables.json").read_text("utf-8")
    assert text == '{\n  "key openai http://127.0.0.1:8080/v1": "MY_KEY"\n}'
