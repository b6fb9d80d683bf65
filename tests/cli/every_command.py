"""One sitting that runs every command that has `--json`, on simulated marks and hours, and reaches every declaration."""

import csv
import json
from pathlib import Path

from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import OpenProject

TASKS = [f"t{n}" for n in range(14)]
MODELS = [("alpha", ""), ("beta", ""), ("gamma", "alone"), ("gamma", "test"), ("gamma", "baseline")]
WEIGHTS = {"c1": 5, "c2": 2, "c3": 1, "c4": -2}
RATERS = {"Ann": "expert", "Bob": "expert", "Cy": "expert", "J1": "judge", "J2": "judge", "J3": "judge"}


def _write(name, rows):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        table.writeheader()
        table.writerows(rows)


def _answer(task, model, criterion, rater):
    if (task, model, criterion) == (0, 0, 0) and rater < 3:
        return "unsure"
    is_right = (task * 5 + model * 3 + criterion * 7) % 4 > 0 or task == 1
    errs = rater > 1 and task != 1 and (task + 2 * model + criterion + rater) % 5 == 0
    return "yes" if (is_right != errs) == (criterion < 3) else "no"


def _rows():
    """The domains bear the names of keys that a report's figures leave out."""
    for t, task in enumerate(TASKS):
        about = {"domain": ("rate", "index")[t % 2], "tags": "tax", "prompt": f"Value the bond of firm {t}."}
        yield {"task": task, **about, "wage": "101.37", "currency": "USD"}
        if t < 12:
            yield {"task": task, "rater": "Ann", "hours": f"{2 + t / 3:.2f}", "provenance": "simulated"}
            yield {"task": task, "rater": "Bob", "hours": f"{3 + t / 7:.2f}", "provenance": "simulated"}
        for criterion, weight in WEIGHTS.items():
            yield {"task": task, "criterion": criterion, "criterion_text": f"Point {criterion}", "weight": weight}
        for m, (model, condition) in enumerate(MODELS):
            response = {"task": task, "model": model, "condition": condition}
            yield response | {
                "response": "It is worth par. " * (1 + m),
                "cost": f"{0.013 * (1 + m):.4f}",
                "currency": "USD",
            }
            for c, criterion in enumerate(WEIGHTS):
                for r, (rater, kind) in enumerate(RATERS.items()):
                    said = {"rater": rater, "rater_kind": kind, "mark": _answer(t, m, c, r), "provenance": "simulated"}
                    yield response | {"criterion": criterion} | said


def _fill(run):
    _write("all.csv", list(_rows()))
    _write("given.csv", [{"task": "given", "value": "1234.5678", "currency": "CNY"}])
    _write("wide.csv", [{"task": "w", "model": "alpha", "criterion": "c", "person": "yes"}])
    run("import p.onemb all.csv given.csv")
    run("import p.onemb wide.csv --map person=expert")
    run("imports p.onemb")
    run("withdraw p.onemb 2 --because mistaken")
    run("template blank.xlsx")
    run("set p.onemb pass_mark 0.8")
    run("status p.onemb")
    run("check p.onemb")
    run("doctor p.onemb")
    run("stage p.onemb draft t0 --as-expert Ann")
    run("stage p.onemb ask-changes t0 --as-expert Bob --unclear c1 --note Why")
    _write("edit.csv", [{"task": "t0", "criterion": "c2", "weight": 3}])
    run("import p.onemb edit.csv")
    run("stages p.onemb")
    run("stages p.onemb t0")
    (copy,) = run("edit p.onemb duplicate t0")["tasks"]
    run(f"edit p.onemb delete {copy}")


def _value(run):
    run("hours sample p.onemb 6")
    run("hours suggest p.onemb")
    run("hours accept p.onemb --all --as-expert Ann")
    run("hours set p.onemb t1 --research 2h --writing 1h --low 1 --high 9 --as-expert Cy")
    run("hours set p.onemb t2 3 --as-expert Cy")
    run("hours clear p.onemb t2 --as-expert Cy")
    run("hours list p.onemb")
    added = run("rate add p.onemb Actuary 90.5555 --currency USD --p25 70.1 --p75 120.3")
    run(f"rate use p.onemb --number {added['id']} --task t1")
    run(f"rate use p.onemb --number {added['id']} --domain rate")
    run("rate list p.onemb Actuary")
    run("rate remove p.onemb --matching Actuary")
    run("cost p.onemb alpha 0.5")
    run("exchange p.onemb USD CNY=0.1437 --date 2026-03-31", json=False)
    run("value p.onemb")


def _results(run):
    Path("answer.txt").write_text("It is worth par.")
    run("exclude p.onemb t3 t4 --because stale")
    run("include p.onemb t4")
    run("scores p.onemb")
    run("scores p.onemb --by domain --by tag --show all")
    run("compare p.onemb alpha beta")
    run("sample p.onemb 70")
    run("agreement p.onemb --by domain")
    run("review p.onemb J1 --as-expert Lead --yes")
    run("experts p.onemb")
    run("rulings p.onemb")
    run("export p.onemb marks.csv")


def _sign(run):
    signer = run("identity create Lead")
    run("identity show")
    run("identity export lead.pem")
    run("identity backup lead.p12")
    run("report p.onemb r.pdf")
    run("verify r.pdf --project p.onemb")
    run("identity import lead.p12 --replace")
    run("identity restore lead.p12 --replace")
    run("trust add lead.pem")
    run("trust list")
    run(f"trust remove {signer['name']}")


def _team(run):
    run("expert p.onemb Dee --language en")
    run("assign p.onemb --to Eve --qualify 2 --from Ann --out trial")
    run("assign p.onemb --to Dee --all --task t5 --again --ask both --due 2099-01-01 --out out")
    run("hours set out/Dee.onemb t5 4 --as-expert Dee")
    run("status out/Dee.onemb")
    run("return out/Dee.onemb back.onemb-return")
    run("unpack out/Dee.onemb")
    run("merge p.onemb back.onemb-return")
    run("team p.onemb")
    with OpenProject(Path("p.onemb")) as project:
        backups.back_up(project)
    run("restore")
    run("baseline p.onemb t0 answer.txt")


def _judge(run, model):
    server = f"--provider openai --base-url {model.address}"
    run(f"judge add p.onemb Live --model small {server} --input-price 1 --output-price 2")
    run("judge price p.onemb Live --input-price 2 --output-price 3")
    run("judge price p.onemb J1 --per-thousand 4")
    run("judge preview p.onemb Live")
    run("judge test p.onemb Live")
    run("judge run p.onemb Live --dry-run")
    run("judge run p.onemb Live --model alpha --concurrency 1 --yes")
    run("judge calls p.onemb Live")
    run("judge call p.onemb 1 --as-expert Lead --yes")
    run("judge panel p.onemb Trio J1 J2 J3")
    run(f"collect p.onemb --model small {server} --task t0 --yes")
    run(f"key set {server} --key-env SOME_KEY")
    run(f"key remove {server}")
    run("split p.onemb --share 0.5")
    run("lite p.onemb 4 --yes")
    run("judge improve p.onemb Live Better --examples 1")
    run("judge requests p.onemb Better requests.jsonl --tuning")
    requests = Path("requests.jsonl").read_text(encoding="utf-8").splitlines()
    Path("replies.jsonl").write_text("\n".join(json.dumps(model.result_of(json.loads(line))) for line in requests))
    run("judge replies p.onemb Better replies.jsonl")
    run("judge batches p.onemb Better")
    run("judge edit p.onemb Better --rename Best --put-away")
    run("judge list p.onemb")
    run("agreement p.onemb")


def run_every_command(run, server):
    """`run` takes a command line and returns the JSON that it printed."""
    server.answer = lambda _: server.verdict("yes", "It is worth par.")
    _fill(run)
    _value(run)
    _results(run)
    _sign(run)
    _team(run)
    _judge(run, server)
    run("demo sample")
