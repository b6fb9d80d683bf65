"""Which of a judge's test cases its maker had seen the errors on, before making it."""

from onemb_desktop import locations
from onemb_desktop.domain.judging.judges import JudgeConfig, PanelConfig
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging.configs import decode_config


def has_own_words(config: JudgeConfig) -> bool:
    """Say whether anybody has written anything into a judge, beyond choosing a shipped prompt."""
    shipped = {path.read_text(encoding="utf-8") for path in locations.shipped("resources", "prompts").iterdir()}
    return bool(config.guidance or config.examples) or config.template not in shipped


def count_read_before(db: Database, judge: RaterId, *, tuned: bool) -> int:
    """Count the marked responses that a judge is measured on, and on which a verdict was shown before it was made.

    It is 0 for a judge that could not have been shaped by them.
    """
    if not db.value("SELECT 1 FROM exposure WHERE verdict_time"):
        return 0
    made_at = _time_of_shaping(db, judge)
    if made_at is None:
        return 0
    count: int = db.value(
        "SELECT count(*) FROM response JOIN task ON task.id = task_id"
        " WHERE response.id IN (SELECT response_id FROM exposure WHERE verdict_time BETWEEN 1 AND ?1)"
        " AND NOT (?2 AND split IS 'tuning')"
        " AND EXISTS (SELECT 1 FROM current WHERE rater_id = ?3 AND response_id = response.id)"
        " AND EXISTS (SELECT 1 FROM rater CROSS JOIN current ON rater_id = rater.id"
        f" WHERE rater.kind = '{RaterKind.EXPERT}' AND response_id = response.id AND answer IN {DECIDED})",
        made_at,
        tuned,
        judge,
    )
    return count


def _time_of_shaping(db: Database, judge: RaterId) -> int | None:
    """Return when a judge was worded, picked as a panel or imported; None if it has only a shipped prompt."""
    row = db.run("SELECT configuration, tuned, created FROM judge WHERE rater_id = ?", judge).fetchone()
    if row is None:
        return _time_of_first_verdicts(db, judge)
    configuration, tuned, created = row
    config = decode_config(configuration)
    times = [_time_of_shaping(db, seated) for seated in config.judges] if isinstance(config, PanelConfig) else []
    if tuned or (isinstance(config, JudgeConfig) and has_own_words(config)):
        times.append(created or _time_of_first_verdicts(db, judge))  # release 0.1.0 did not record its making
    return max(filter(None, times), default=None)


def _time_of_first_verdicts(db: Database, judge: RaterId) -> int | None:
    time: int | None = db.value(
        "SELECT batch.time FROM entry JOIN batch ON batch.id = batch_id"
        " WHERE entry.id = (SELECT min(entry_id) FROM current WHERE rater_id = ?)",
        judge,
    )
    return time
