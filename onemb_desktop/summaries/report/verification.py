"""What checking a report found, in words."""

from typing import NamedTuple

from onemb_desktop.analysis.report.project_changes import Drift
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.methods import METHODS
from onemb_desktop.domain.report.signatures import Recomputation, Verification
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone


class CheckAnswer(NamedTuple):
    question: str
    holds: bool | None
    """None where it could not be asked, or does not decide whether the report passes."""
    words: str


def lead(result: Verification) -> Lead:
    if not (result.unchanged and result.follows) or result.signer is None:
        return Lead(tr("Do not rely on this report."), result.problem or "")
    if result.trusted and result.project and not result.project.matches:
        return Lead(tr("The report is verified, but the project does not match it."))
    if result.trusted:
        is_corrected = result.recomputed is not None and result.recomputed.newer_count > 0
        return Lead(
            tr("The report is verified, but some of its figures have been corrected since.")
            if is_corrected
            else tr("The report is verified."),
            tr(
                "It is unchanged since {name} signed it, and its figures follow from its marks.",
                name=result.signer.name,
            ),
        )
    return Lead(tr("The report is unchanged, but its signer is not one that you trust."))


def _signer(result: Verification) -> str:
    if result.signer is None:
        return tr("That cannot be told.")
    name = result.signer.name
    if not result.unchanged:
        return tr("The signature gives the name {name}, but it does not vouch for the file as it is now.", name=name)
    who = (
        tr("{name}, whom you trust.", name=name)
        if result.trusted
        else tr(
            "The signature gives the name {name}, which anybody could type. Ask that person for their fingerprint by"
            " another"
            " route, and compare it.",
            name=name,
        )
    )
    when = (
        tr("Signed {time} UTC, by the signer's own clock.", time=f"{result.signed_at:%Y-%m-%d %H:%M}")
        if result.signed_at
        else ""
    )
    return "\n".join(
        filter(None, (who, tr("Certificate fingerprint: {fingerprint}.", fingerprint=result.signer.fingerprint), when))
    )


def answers(result: Verification) -> list[CheckAnswer]:
    unchanged = tr("Yes. Every byte is as it was signed.") if result.unchanged else result.problem or ""
    figures = tr("They were not recomputed, since the file is not as it was signed.")
    if again := result.recomputed:
        figures = again.problem or tr(
            "Yes. Figures recomputed from the evidence inside it: {n:,}. Those of page one stand in its text, with its"
            " limits. That does not show that the marks are true.",
            n=again.figures,
        )
    found = [
        CheckAnswer(tr("Is it unchanged?"), result.unchanged, unchanged),
        CheckAnswer(
            tr("Who signed it, and do you trust them?"), result.trusted if result.unchanged else None, _signer(result)
        ),
        CheckAnswer(tr("Do its figures follow from its marks?"), result.follows if again else None, figures),
    ]
    if again and again.newer_count:
        found.append(CheckAnswer(tr("Do the newest methods give the same figures?"), None, _newer_methods(again)))
    if match := result.project:
        words = tr("Yes. Nothing that it rests on has changed.") if match.matches else "\n".join(match.changes)
        found.append(CheckAnswer(tr("Does it match the project?"), match.matches, words))
    return found


def _newer_methods(again: Recomputation) -> str:
    sentences = [
        trn(
            "No. It is right by version {then} of onemb's methods, which it names. Version {now} corrects {n} figure.",
            "No. It is right by version {then} of onemb's methods, which it names. Version {now} corrects {n} figures.",
            again.newer_count,
            then=again.methods,
            now=METHODS,
        )
    ]
    for finding in again.newer_findings:
        sentences.append(tr("The report finds: {finding}", finding=finding.printed))
        sentences.append(tr("The newer methods find: {finding}", finding=finding.newer))
    return "\n".join(sentences)


def _figure_name(key: str) -> Cell:
    return Cell(key.replace("/", " › ").replace("_", " "))


def discrepancies(result: Verification) -> Table | None:
    rows = tuple(
        (_figure_name(one.key), Cell(one.printed), Cell(one.recomputed, tone=Tone.BAD))
        for one in (result.recomputed.discrepancies if result.recomputed else ())
    )
    columns = Column(tr("Figure")), Column(tr("In the report"), numeric=True), Column(tr("Recomputed"), numeric=True)
    return Table(tr("Figures that differ"), columns, rows) if rows else None


def newer_figures(result: Verification) -> Table | None:
    """Set each figure that later methods correct beside the printed one."""
    again = result.recomputed
    if again is None or not again.newer_figures:
        return None
    title = tr("Figures that have been corrected since")
    if again.newer_count > len(again.newer_figures):
        title = tr("{title}: the first {n} of {all:,}", title=title, n=len(again.newer_figures), all=again.newer_count)
    columns = Column(tr("Figure")), Column(tr("In the report"), numeric=True), Column(tr("Newer"), numeric=True)
    rows = tuple((_figure_name(figure.key), Cell(figure.printed), Cell(figure.newer)) for figure in again.newer_figures)
    return Table(title, columns, rows)


def drift_in_words(one: Drift) -> str:
    subject = {
        "tasks": tr("Tasks"), "criteria": tr("Criteria"), "responses": tr("Responses"), "marks": tr("Marks"),
        "values": tr("Hours, rates and values"), "exclusions": tr("Exclusions"), "sample": tr("Sampled responses"),
        "withdrawals": tr("Withdrawals"), "settings": tr("Settings"),
    }[one.subject]  # fmt: skip
    parts = (
        tr("{n:,} added", n=one.added) * bool(one.added),
        tr("{n:,} removed", n=one.removed) * bool(one.removed),
        tr("{n:,} changed", n=one.changed) * bool(one.changed),
    )
    return tr("{subject}: {changes}.", subject=subject, changes=tr(", ").join(filter(None, parts)))
