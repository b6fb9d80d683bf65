"""What checking a report found, in words."""

from typing import NamedTuple

from onemb_desktop.analysis.report.project_changes import ChangeCounts, ChangeSubject
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.signatures import ProjectMatch, Recomputation, Verification
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.report.signer import describe_fingerprint


class CheckAnswer(NamedTuple):
    question: str
    holds: bool | None
    """None where it could not be asked, or does not decide whether the report passes."""
    words: str
    is_about_signer: bool = False


def summarise_verification(verification: Verification) -> Headline:
    if not (verification.unchanged and verification.figures_follow) or verification.signer is None:
        return Headline(tr("Do not rely on this report."), verification.problem or "")
    if not verification.trusted:
        return Headline(tr("The report is unchanged, but its signer is not one that you trust."))
    if verification.project and not verification.project.matches:
        return Headline(tr("The report is verified, but the project does not match it."))
    reason = tr(
        "It is unchanged since {name} signed it, and its figures follow from its marks.", name=verification.signer.name
    )
    if verification.recomputed and verification.recomputed.newer_count:
        return Headline(tr("The report is verified, but some of its figures have been corrected since."), reason)
    return Headline(tr("The report is verified."), reason)


def answer_questions(verification: Verification) -> list[CheckAnswer]:
    """Return each question that the check asks of a report, with its answer."""
    answers = [_answer_unchanged(verification), _answer_signer(verification), _answer_figures(verification)]
    if verification.recomputed and verification.recomputed.newer_count:
        answers.append(_answer_newest_methods(verification.recomputed))
    if verification.project:
        answers.append(_answer_project(verification.project))
    return answers


def _answer_unchanged(verification: Verification) -> CheckAnswer:
    question = tr("Is it unchanged?")
    if verification.unchanged:
        return CheckAnswer(question, True, tr("Yes. Every byte is as it was signed."))
    return CheckAnswer(question, False, verification.problem or "")


def _answer_signer(verification: Verification) -> CheckAnswer:
    return CheckAnswer(
        question=tr("Who signed it, and do you trust them?"),
        holds=verification.trusted if verification.unchanged else None,
        words=_describe_signer(verification),
        is_about_signer=True,
    )


def _describe_signer(verification: Verification) -> str:
    if verification.signer is None:
        return tr("That cannot be told.")
    name = verification.signer.name
    if not verification.unchanged:
        return tr("The signature gives the name {name}, but it does not vouch for the file as it is now.", name=name)
    if verification.trusted:
        about_trust = tr("{name}, whom you trust.", name=name)
    else:
        about_trust = tr(
            "The signature gives the name {name}, which anybody could type. Ask that person for their fingerprint by"
            " another route, and compare it.",
            name=name,
        )
    lines = [about_trust, describe_fingerprint(verification.signer)]
    if verification.signed_at:
        time = f"{verification.signed_at:%Y-%m-%d %H:%M}"
        lines.append(tr("Signed {time} UTC, by the signer's own clock.", time=time))
    return "\n".join(lines)


def _answer_figures(verification: Verification) -> CheckAnswer:
    question = tr("Do its figures follow from its marks?")
    recomputed = verification.recomputed
    if recomputed is None:
        return CheckAnswer(question, None, tr("They were not recomputed, since the file is not as it was signed."))
    words = recomputed.problem or tr(
        "Yes. Figures recomputed from the evidence inside it: {n:,}. Those of page one stand in its text, with its"
        " limits. That does not show that the marks are true.",
        n=recomputed.figures,
    )
    return CheckAnswer(question, verification.figures_follow, words)


def _answer_newest_methods(recomputed: Recomputation) -> CheckAnswer:
    sentences = [
        trn(
            "No. It is right by version {then} of onemb's methods, which it names. Version {now} corrects {n} figure.",
            "No. It is right by version {then} of onemb's methods, which it names. Version {now} corrects {n} figures.",
            recomputed.newer_count,
            then=recomputed.methods,
            now=NEWEST_METHODS,
        )
    ]
    for finding in recomputed.newer_findings:
        sentences.append(tr("The report finds: {finding}", finding=finding.printed))
        sentences.append(tr("The newer methods find: {finding}", finding=finding.newer))
    return CheckAnswer(tr("Do the newest methods give the same figures?"), None, "\n".join(sentences))


def _answer_project(match: ProjectMatch) -> CheckAnswer:
    words = tr("Yes. Nothing that it rests on has changed.") if match.matches else "\n".join(match.changes)
    return CheckAnswer(tr("Does it match the project?"), match.matches, words)


def figure_tables(verification: Verification) -> list[Table]:
    """Return tables of any figures that do not follow, and of any that later methods correct."""
    recomputed = verification.recomputed
    tables = []
    if recomputed and recomputed.discrepancies:
        tables.append(_discrepancy_table(recomputed))
    if recomputed and recomputed.newer_figures:
        tables.append(_newer_figure_table(recomputed))
    return tables


def _discrepancy_table(recomputed: Recomputation) -> Table:
    columns = Column(tr("Figure")), Column(tr("In the report"), numeric=True), Column(tr("Recomputed"), numeric=True)
    rows = tuple(
        (_figure_name(discrepancy.key), Cell(discrepancy.printed), Cell(discrepancy.recomputed, tone=Tone.BAD))
        for discrepancy in recomputed.discrepancies
    )
    return Table(tr("Figures that differ"), columns, rows)


def _newer_figure_table(recomputed: Recomputation) -> Table:
    """Set each figure that later methods correct beside the printed one."""
    listed = recomputed.newer_figures
    title = tr("Figures that have been corrected since")
    if recomputed.newer_count > len(listed):
        title = tr("{title}: the first {n} of {all:,}", title=title, n=len(listed), all=recomputed.newer_count)
    columns = Column(tr("Figure")), Column(tr("In the report"), numeric=True), Column(tr("Newer"), numeric=True)
    rows = tuple((_figure_name(figure.key), Cell(figure.printed), Cell(figure.newer)) for figure in listed)
    return Table(title, columns, rows)


def _figure_name(key: str) -> Cell:
    return Cell(key.replace("/", " › ").replace("_", " "))


def describe_changes(counts: ChangeCounts) -> str:
    """Say how many records of one subject were added, removed and changed."""
    subject_names = {
        ChangeSubject.TASKS: tr("Tasks"),
        ChangeSubject.CRITERIA: tr("Criteria"),
        ChangeSubject.RESPONSES: tr("Responses"),
        ChangeSubject.MARKS: tr("Marks"),
        ChangeSubject.VALUES: tr("Hours, rates and values"),
        ChangeSubject.EXCLUSIONS: tr("Exclusions"),
        ChangeSubject.SAMPLE: tr("Sampled responses"),
        ChangeSubject.WITHDRAWALS: tr("Withdrawals"),
        ChangeSubject.SETTINGS: tr("Settings"),
    }
    changes = []
    if counts.added:
        changes.append(tr("{n:,} added", n=counts.added))
    if counts.removed:
        changes.append(tr("{n:,} removed", n=counts.removed))
    if counts.changed:
        changes.append(tr("{n:,} changed", n=counts.changed))
    return tr("{subject}: {changes}.", subject=subject_names[counts.subject], changes=tr(", ").join(changes))
