"""Counting what a judge has done and cost."""

from collections.abc import Iterable

from sqlmodel import col, func, select

from onemb_desktop.domain.judging.batches import BatchState
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.answers import DECIDED, UNDECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredCall
from onemb_desktop.store.judging.prices import read_prices as latest_prices
from onemb_desktop.store.judging.profiles import measure_consistency, total_spend
from onemb_desktop.store.judging.provider_batches import read_batches
from onemb_desktop.store.judging.unseen import UnseenVerdict
from onemb_desktop.store.tasks.rubrics import COUNTED

_NEVER_BILLED = (
    FailureCause.RATE_LIMITED,
    FailureCause.SERVER_ERROR,
    FailureCause.REJECTED,
    FailureCause.TOO_LONG,
    FailureCause.STOPPED,
    FailureCause.MODERATED,
)


def tally_judge(db: Database, judge: Judge, unseen: Iterable[UnseenVerdict], lost_calls: int) -> JudgeTally:
    """Count a judge's work. `lost_calls` went out and were never recorded."""
    batches = read_batches(db, judge.id)
    given_up = sum(batch.requests for batch in batches if batch.state is BatchState.GIVEN_UP)
    verdicts, unscored, runs = db.run(
        f"SELECT total(repeat = 1 AND answer IN {DECIDED}), total(repeat = 1 AND answer IN {UNDECIDED}),"
        f" count(DISTINCT repeat) FROM current {COUNTED} WHERE rater_id = ?",
        judge.id,
    ).fetchone()
    model_prices = latest_prices(db, judge.config.model) if isinstance(judge.config, JudgeConfig) else None
    return JudgeTally(
        judge=judge,
        verdicts=int(verdicts),
        unscored=int(unscored),
        runs=runs,
        consistency=measure_consistency(db, judge.id) if runs > 1 else None,
        spend=total_spend(db, judge.id),
        prices=model_prices,
        on_unread_files=sum(verdict.is_unread for verdict in unseen if verdict.rater == judge.id),
        unknown_cost=lost_calls + given_up + _count_calls_of_unknown_cost(db, judge.id) if model_prices else 0,
        open_batches=tuple(batch for batch in batches if batch.is_open),
    )


def _count_calls_of_unknown_cost(db: Database, judge: RaterId) -> int:
    """Count the calls that may have been billed, and have no cost recorded."""
    query = select(func.count()).where(
        StoredCall.rater_id == judge,
        col(StoredCall.cost).is_(None),
        func.coalesce(StoredCall.failure, "").not_in(_NEVER_BILLED),
    )
    with session_of(db) as session:
        return session.exec(query).one()
