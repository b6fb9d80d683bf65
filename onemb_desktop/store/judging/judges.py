"""Listing and adding judges, whose configurations never change."""

from sqlmodel import col, select

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, PanelConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterId, RaterKind, name_key, normalise_wording
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store import raters
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database, now
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredJudge
from onemb_desktop.store.file.tables.project import StoredRater
from onemb_desktop.store.judging.configs import decode_config, encode_config


def read_all(db: Database) -> list[Judge]:
    """List the judges. One that format 1 withdrew from under a panel stays, last, since a panel never changes."""
    query = (
        select(StoredRater, StoredJudge)
        .outerjoin(StoredJudge, col(StoredJudge.rater_id) == StoredRater.id)
        .where(StoredRater.kind == RaterKind.JUDGE)
        .order_by(col(StoredRater.id))
    )
    with session_of(db) as session:
        rows = session.exec(query).all()
    standing = [_as_judge(rater, stored) for rater, stored in rows if not rater.withdrawn]
    seated = on_panels(standing)
    return standing + [_as_judge(rater, stored) for rater, stored in rows if rater.withdrawn and rater.id in seated]


def _as_judge(rater: StoredRater, stored: StoredJudge | None) -> Judge:
    assert rater.id is not None
    config = decode_config(stored.configuration) if stored else None
    parent = RaterId(stored.parent_id) if stored and stored.parent_id else None
    return Judge(RaterId(rater.id), rater.name, config, parent, rater.put_away)


def on_panels(judges: list[Judge]) -> set[RaterId]:
    """Find the members and arbiters of the panels among these judges."""
    seated: set[RaterId] = set()
    for judge in judges:
        if isinstance(judge.config, PanelConfig):
            seated.update(judge.config.judges)
    return seated


def tuned_judges(db: Database) -> set[RaterId]:
    with session_of(db) as session:
        return set(map(RaterId, session.exec(select(StoredJudge.rater_id).where(StoredJudge.tuned))))


def check_name_is_free(db: Database, name: str) -> None:
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    if raters.find(db, name):
        message = tr(
            "The name {name} is taken. A judge never changes, so a changed one needs a new name.", name=quoted(name)
        )
        raise InputError(message)


def add(
    db: Database, name: str, config: JudgeConfig | PanelConfig, parent: RaterId | None, *, tuned: bool = False
) -> Judge:
    """Add a judge or a panel. One that is built on a tuned judge is tuned too."""
    check_name_is_free(db, name)
    built_on = config.judges if isinstance(config, PanelConfig) else (parent,)
    tuned = tuned or not tuned_judges(db).isdisjoint(built_on)
    rater = raters.ensure(db, name, RaterKind.JUDGE)
    db.insert(
        "judge", rater_id=rater.id, configuration=encode_config(config), parent_id=parent, tuned=tuned, created=now()
    )
    return Judge(rater.id, rater.name, config, parent)


def state_cost(db: Database, judge: RaterId, per_thousand: Money) -> None:
    """Store what a thousand verdicts cost, for a judge that has no calls to tell it from."""
    db.update("rater", judge, {"cost_per_thousand": str(per_thousand.amount), "currency": per_thousand.currency})


def uid_of(db: Database, judge: RaterId) -> str:
    return str(db.value("SELECT uid FROM rater WHERE id = ?", judge))


def rename(db: Database, judge: Judge, name: str) -> None:
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    if (holder := raters.find(db, name)) and holder.id != judge.id:
        raise InputError(tr("The name {name} is taken.", name=quoted(name)))
    db.update("rater", judge.id, {"name": normalise_wording(name), "name_key": name_key(name)})
    log_change(db, db.sitting(), "judge", judge.id, "name", judge.name, normalise_wording(name))


def set_put_away(db: Database, judge: Judge, *, put_away: bool) -> None:
    db.update("rater", judge.id, {"put_away": put_away})
    log_change(db, db.sitting(), "judge", judge.id, "put_away", judge.put_away, put_away)
