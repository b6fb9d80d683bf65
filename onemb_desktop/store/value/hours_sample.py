"""The record of the sample for hours. It keeps its strata as they were, whatever becomes of the tasks' domains."""

from collections import defaultdict

from onemb_desktop.domain.value.hours_sample import HoursSample, Stratum
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project.stated import read_stated, write_stated

_NAME = "hours_sample"


def read_hours_sample(db: Database) -> HoursSample:
    """Return the present sample, which has no strata if none was drawn."""
    stored = read_stated(db, _NAME)
    if stored is None:
        return HoursSample()
    strata = tuple(Stratum(tuple(stratum["frame"]), tuple(stratum["drawn"])) for stratum in stored["strata"])
    return HoursSample(strata, stored["discarded"])


def record_hours_sample(db: Database, sample: HoursSample) -> None:
    strata = [{"frame": stratum.frame, "drawn": stratum.drawn} for stratum in sample.strata]
    write_stated(db, _NAME, {"strata": strata, "discarded": sample.discarded})


def present_strata(db: Database) -> tuple[Stratum, ...]:
    """Group the tasks that are not excluded by domain and subset, with none drawn."""
    frames = defaultdict(list)
    for task, domain, subset in db.run(
        "SELECT id, domain, subset FROM task WHERE excluded_because IS NULL ORDER BY id"
    ):
        frames[domain, subset].append(task)
    return tuple(Stratum(tuple(frame)) for frame in frames.values())
