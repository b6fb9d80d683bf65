"""Listing and adding judges, whose configurations never change."""

from decimal import Decimal

from sqlmodel import col, select

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Model, PanelConfig, Prices
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredJudge, StoredPrice
from onemb_desktop.store.file.tables.project import StoredRater
from onemb_desktop.store.judging import configs
from onemb_desktop.store.judging.profiles import (
    JudgeProfile,
    cost_per_thousand,
    judges_on_panels,
    measure_consistency,
    panel_cost_per_thousand,
    read_panels,
    standing_judges,
    tuned_judges,
)


def every(db: Database) -> list[Judge]:
    """List the judges. One that format 1 withdrew from under a panel stays, last, since a panel never changes."""
    query = (
        select(StoredRater, StoredJudge)
        .outerjoin(StoredJudge, col(StoredJudge.rater_id) == StoredRater.id)
        .where(StoredRater.kind == RaterKind.JUDGE)
        .order_by(col(StoredRater.withdrawn), col(StoredRater.id))
    )
    on_a_panel = judges_on_panels(db)
    with session_of(db) as session:
        rows = session.exec(query).all()
    return [_as_judge(rater, stored) for rater, stored in rows if not rater.withdrawn or rater.id in on_a_panel]


def _as_judge(rater: StoredRater, stored: StoredJudge | None) -> Judge:
    assert rater.id is not None
    config = configs.from_text(stored.configuration) if stored else None
    return Judge(RaterId(rater.id), rater.name, config)


def on_panels(judges: list[Judge]) -> set[RaterId]:
    """Find the members and arbiters of the panels among these judges."""
    return {id_ for judge in judges if isinstance(judge.config, PanelConfig) for id_ in judge.config.judges}


def add(
    db: Database, name: str, config: JudgeConfig | PanelConfig, parent: RaterId | None, *, tuned: bool = False
) -> Judge:
    """Add a judge or a panel. One that is built on a tuned judge is tuned too."""
    if raters.find(db, name):
        message = tr(
            "The name {name} is taken. A judge never changes, so a changed one needs a new name.", name=quoted(name)
        )
        raise InputError(message)
    built_on = config.judges if isinstance(config, PanelConfig) else (parent,)
    tuned = tuned or not tuned_judges(db).isdisjoint(built_on)
    rater = raters.ensure(db, name, RaterKind.JUDGE)
    db.insert("judge", rater_id=rater.id, configuration=configs.as_text(config), parent_id=parent, tuned=tuned)
    return Judge(rater.id, rater.name, config)


def state_cost(db: Database, judge: RaterId, per_thousand: Money) -> None:
    """Store what a thousand verdicts cost, for a judge that has no calls to tell it from."""
    db.update("rater", judge, {"cost_per_thousand": str(per_thousand.amount), "currency": per_thousand.currency})


def prices(db: Database, model: Model) -> Prices | None:
    query = (
        select(StoredPrice)
        .where(StoredPrice.address == model.endpoint.address, StoredPrice.model == model.name)
        .order_by(col(StoredPrice.id).desc())
        .limit(1)
    )
    with session_of(db) as session:
        stored = session.exec(query).first()
    if stored is None:
        return None
    return Prices(
        input=Decimal(stored.input),
        cached=Decimal(stored.cached),
        output=Decimal(stored.output),
        currency=stored.currency,
    )


def set_prices(db: Database, model: Model, new_prices: Prices) -> None:
    """Log a model's prices, unless they are those that it has."""
    if new_prices == prices(db, model):
        return
    db.log(
        "price",
        db.sitting(),
        address=model.endpoint.address,
        model=model.name,
        input=str(new_prices.input),
        cached=str(new_prices.cached),
        output=str(new_prices.output),
        currency=new_prices.currency,
    )


def facts(db: Database) -> dict[RaterId, JudgeProfile]:
    tuned = tuned_judges(db)
    panels = read_panels(db)
    profiles = {}
    for judge in standing_judges(db):
        panel = panels.get(judge)
        cost = panel_cost_per_thousand(db, judge, panel) if panel else cost_per_thousand(db, judge)
        profiles[judge] = JudgeProfile(
            tuned=judge in tuned,
            panel=panel is not None,
            consistency=measure_consistency(db, judge),
            cost_per_thousand=cost,
        )
    return profiles
