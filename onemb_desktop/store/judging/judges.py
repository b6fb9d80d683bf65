"""Judges' frozen configurations, and the prices of their models."""

from collections import defaultdict
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, JudgeTally, Model, PanelConfig, Prices
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store import raters
from onemb_desktop.store.answers import DECIDED, UNDECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import configs
from onemb_desktop.store.tasks.rubrics import COUNTED


def every(db: Database) -> list[Judge]:
    """List the judges. One that format 1 withdrew from under a panel stays, since a panel never changes."""
    standing = _select(db, withdrawn=False)
    needed = on_panels(standing)
    return standing + [judge for judge in _select(db, withdrawn=True) if judge.id in needed]


def on_panels(judges: list[Judge]) -> set[RaterId]:
    """Find the members and arbiters of the panels among these judges."""
    found: set[RaterId] = set()
    for judge in judges:
        if isinstance(panel := judge.config, PanelConfig):
            found.update(panel.members)
            if panel.arbiter:
                found.add(panel.arbiter)
    return found


def _select(db: Database, *, withdrawn: bool) -> list[Judge]:
    rows = db.run(
        "SELECT id, name, configuration FROM rater LEFT JOIN judge ON rater_id = id"
        " WHERE kind = 'judge' AND withdrawn = ? ORDER BY id",
        withdrawn,
    )
    return [Judge(id_, name, configs.from_text(stored) if stored else None) for id_, name, stored in rows]


def add(
    db: Database, name: str, config: JudgeConfig | PanelConfig, parent: RaterId | None, *, tuned: bool = False
) -> Judge:
    """A judge that is built on a tuned one is tuned too."""
    if raters.find(db, name):
        message = tr(
            "The name {name} is taken. A judge never changes, so a changed one needs a new name.", name=quoted(name)
        )
        raise InputError(message)
    built_on = (*config.members, config.arbiter) if isinstance(config, PanelConfig) else (parent,)
    tuned = tuned or any(db.value("SELECT tuned FROM judge WHERE rater_id = ?", other) for other in built_on)
    rater = raters.ensure(db, name, RaterKind.JUDGE)
    db.insert(
        "judge",
        rater_id=rater.id,
        configuration=configs.as_text(config),
        parent_id=parent,
        tuned=tuned,
    )
    return Judge(rater.id, rater.name, config)


def prices(db: Database, model: Model) -> Prices | None:
    row = db.run(
        "SELECT input, cached, output, currency FROM price WHERE address = ? AND model = ? ORDER BY id DESC",
        model.endpoint.address,
        model.name,
    ).fetchone()
    if row is None:
        return None
    input_price, cached_price, output_price, currency = row
    return Prices(
        input=Decimal(input_price), cached=Decimal(cached_price), output=Decimal(output_price), currency=currency
    )


def set_prices(db: Database, model: Model, new: Prices) -> None:
    if new != prices(db, model):
        columns = {
            "address": model.endpoint.address,
            "model": model.name,
            "input": str(new.input),
            "cached": str(new.cached),
            "output": str(new.output),
            "currency": new.currency,
        }
        db.log("price", db.sitting(), **columns)


def _consistency(db: Database, judge: RaterId) -> float | None:
    share: float | None = db.value(
        f"SELECT avg(alike) FROM (SELECT min(answer) = max(answer) AS alike FROM current {COUNTED}"
        f" WHERE rater_id = ? AND answer IN {DECIDED} GROUP BY response_id, criterion_id HAVING count(*) > 1)",
        judge,
    )
    return share


def _spend(db: Database, judge: RaterId) -> dict[str, Decimal]:
    spend: dict[str, Decimal] = defaultdict(Decimal)
    for currency, cost in db.run("SELECT currency, cost FROM call WHERE rater_id = ? AND cost IS NOT NULL", judge):
        spend[currency] += Decimal(cost)
    return dict(spend)


def state_cost(db: Database, judge: RaterId, cost: Money) -> None:
    db.update("rater", judge, {"cost_per_thousand": str(cost.amount), "currency": cost.currency})


def _unit_cost(db: Database, judge: Judge) -> Money | None:
    """A thousand verdicts' worth of the judge's own calls, failed ones included; unknown if any was unpriced."""
    amount, currency = db.run("SELECT cost_per_thousand, currency FROM rater WHERE id = ?", judge.id).fetchone()
    if amount is not None:
        return Money(Decimal(amount), currency)
    spend = _spend(db, judge.id)
    if len(spend) != 1 or db.value(
        "SELECT 1 FROM call WHERE rater_id = ? AND cost IS NULL AND output_tokens > 0", judge.id
    ):
        return None
    verdicts = db.value(f"SELECT count(*) FROM current WHERE rater_id = ? AND answer IN {DECIDED}", judge.id)
    return next((Money(1000 * paid / verdicts, code) for code, paid in spend.items() if verdicts), None)


def facts(db: Database) -> dict[RaterId, tuple[bool, bool, float | None, Money | None]]:
    """For each judge: whether it is tuned, whether it is a panel, its consistency and its cost per thousand."""
    judges, tuned = every(db), dict(db.run("SELECT rater_id, tuned FROM judge"))
    costs, found = {judge.id: _unit_cost(db, judge) for judge in judges}, {}
    for judge in judges:
        cost = costs[judge.id]
        if isinstance(panel := judge.config, PanelConfig):
            called = db.value("SELECT 1 FROM call WHERE rater_id = ?", judge.id)
            parts = [costs[one] for one in (*panel.members, *([judge.id] if called else ()))]
            known = [part for part in parts if part and parts[0] and part.currency == parts[0].currency]
            cost = (
                Money(sum((part.amount for part in known), Decimal(0)), known[0].currency)
                if len(known) == len(parts)
                else None
            )
        repeated = db.value("SELECT 1 FROM current WHERE rater_id = ? AND repeat > 1", judge.id)
        found[judge.id] = (
            bool(tuned.get(judge.id)),
            isinstance(panel, PanelConfig),
            repeated and _consistency(db, judge.id),
            cost,
        )
    return found


def tally(db: Database, judge: Judge) -> JudgeTally:
    verdicts, unscored, runs = db.run(
        f"SELECT total(repeat = 1 AND answer IN {DECIDED}), total(repeat = 1 AND answer IN {UNDECIDED}),"
        " count(DISTINCT repeat)"
        f" FROM current {COUNTED} WHERE rater_id = ?",
        judge.id,
    ).fetchone()
    alike = _consistency(db, judge.id) if runs > 1 else None
    unknown = db.value(
        "SELECT count(*) FROM call WHERE rater_id = ? AND cost IS NULL AND coalesce(failure, '') NOT IN"
        " ('rate_limited', 'server_error', 'rejected', 'too_long', 'stopped')",
        judge.id,
    )
    priced = prices(db, judge.config.model) if isinstance(judge.config, JudgeConfig) else None
    return JudgeTally(
        judge, int(verdicts), int(unscored), runs, alike, _spend(db, judge.id), priced, unknown if priced else 0
    )
