"""All that a report rests on, and that it carries with it."""

from dataclasses import dataclass
from typing import Any

from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.page_texts import BorrowedFont, PageTexts


@dataclass(frozen=True)
class Withdrawal:
    """An import or a return that the lead took out of the project."""

    label: str
    reason: str
    marks: int
    had_estimates: bool = False
    judges: tuple[str, ...] = ()
    """Those whose verdicts it held."""


@dataclass(frozen=True)
class SettingChange:
    """A change to a setting, made when the project already had marks."""

    name: str
    old: str
    new: str


@dataclass(frozen=True)
class Hashes:
    """The SHA-256 of each text, in the evidence's order; empty where the project has no text."""

    prompts: tuple[str, ...]
    responses: tuple[str, ...]
    criteria: tuple[str, ...]
    """The first 16 digits, of each wording."""


@dataclass(frozen=True)
class ReportInputs:
    project: str
    """Its random id."""
    options: ReportOptions
    """With every default filled in."""
    evidence: Evidence
    """Only what lies within the scope."""
    hashes: Hashes
    project_tasks: int
    project_responses: int
    withdrawals: tuple[Withdrawal, ...] = ()
    changes: tuple[SettingChange, ...] = ()


@dataclass(frozen=True)
class Printed:
    """A key figure, or a statement of page one."""

    key: str
    label: str
    text: str


@dataclass(frozen=True)
class ReportAttachment:
    """What a signed report carries inside it, so that a reader can recompute it with no project."""

    methods: int
    """The version of the methods that gave `figures`."""
    made_with: str
    signer: str
    """The fingerprint that page one gives."""
    headline: tuple[Printed, ...]
    """The key figures."""
    statements: tuple[Printed, ...]
    """The findings and the limits."""
    figures: dict[str, Any]
    inputs: ReportInputs
    texts: PageTexts | None = None
    """None in a report of release 0.1.0."""
    borrowed_fonts: tuple[BorrowedFont, ...] = ()
