"""The random sample of tasks whose hours stand for those of all."""

from dataclasses import dataclass

from onemb_desktop.domain.terms import TaskId

FEWEST_FROM_A_STRATUM = 3


@dataclass(frozen=True)
class Stratum:
    """The tasks that had one domain and subset when the sample was drawn."""

    frame: tuple[TaskId, ...]
    drawn: tuple[TaskId, ...] = ()


@dataclass(frozen=True)
class HoursSample:
    strata: tuple[Stratum, ...] = ()
    discarded: int = 0
    """How many samples were drawn before this one."""

    @property
    def drawn(self) -> set[TaskId]:
        return {task for stratum in self.strata for task in stratum.drawn}
