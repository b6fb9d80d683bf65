"""A task as it is being written or edited."""

from dataclasses import dataclass

from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.scales.scale import YES_NO, Scale
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import CriterionId, Scheme


@dataclass(frozen=True)
class CriterionDraft:
    id: CriterionId | None = None
    text: str = ""
    weight: float = 1
    types: tuple[str, ...] = ()
    rationale: str = ""
    depth: int = 0
    """A criterion lies under the nearest one before it that is less deep."""
    leaf: bool = True
    scale: Scale = YES_NO
    allows_na: bool = False


@dataclass(frozen=True)
class TaskDraft:
    base: Task | None = None
    """The task as it was when editing began; None for a new one."""
    key: str = ""
    title: str = ""
    domain: str = ""
    subset: str = ""
    scheme: Scheme = Scheme.EXPERT
    tags: tuple[str, ...] = ()
    time_sensitivity: str = ""
    as_of: str = ""
    prompt: str = ""
    system_prompt: str = ""
    reference_answer: str = ""
    rubric: tuple[CriterionDraft, ...] = ()
    attachments: Files = ()


@dataclass
class EditEffects:
    """How many marks an edit touches, by what touches them."""

    reworded: int = 0
    removed: int = 0
    reweighted: int = 0
    sign_changed: int = 0
    prompt_changed: int = 0
    incomplete: int = 0
    """Marked responses that a new criterion leaves incomplete."""
    overwrites: bool = False
    """Somebody else has changed the task since editing began."""
    outdates_packets: bool = False
    """Criteria are added, reworded or removed that experts were sent as they were."""
    awaiting_judges: tuple[str, ...] = ()
    """Those with a batch out, where the edit changes what a judge is asked."""

    def add(self, other: "EditEffects") -> None:
        self.reworded += other.reworded
        self.removed += other.removed
        self.reweighted += other.reweighted
        self.sign_changed += other.sign_changed
        self.prompt_changed += other.prompt_changed
        self.incomplete += other.incomplete
        self.overwrites |= other.overwrites
        self.outdates_packets |= other.outdates_packets
        self.awaiting_judges = self.awaiting_judges or other.awaiting_judges


@dataclass(frozen=True)
class PastedLine:
    """What was made of one line of a pasted rubric."""

    draft: CriterionDraft
    doubt: str = ""
    """What was assumed of its weight, or why it was left out; empty if it was plain."""
    is_criterion: bool = True
    """False for a heading, a total or a piece of advice, which is taken only if the user says so."""
