"""An expert or a judge."""

from dataclasses import dataclass

from onemb_desktop.domain.terms import RaterId, RaterKind


@dataclass(frozen=True)
class Rater:
    id: RaterId
    uid: str
    name: str
    kind: RaterKind
