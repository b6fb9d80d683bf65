"""What checking a report found, in words."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from onemb_desktop.analysis.report.project_changes import ChangeCounts, ChangeSubject
from onemb_desktop.domain.errors import cut_short, first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.signatures import PageDifference, ProjectMatch, Recomputation, Verification
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.report.signer import describe_fingerprint

_CLOCKS_MAY_DIFFER = timedelta(hours=1)
_PAGES_NAMED = 12


class CheckAnswer(NamedTuple):
    question: str
    holds: bool | None
    """None where it could not be asked, or does not decide whether the report passes."""
    words: str
    is_about_signer: bool = False
    doubts_authority: bool = False
    """A certificate could make the timestamp a trusted one."""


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
    recomputed = verification.recomputed
    assert recomputed
    if not recomputed.every_page_checked:
        reason += " " + tr("Only part of what its pages print was checked.")
    if recomputed.newer_count:
        return Headline(tr("The report is verified, but some of its figures have been corrected since."), reason)
    if not recomputed.every_page_checked:
        return Headline(tr("The report is verified in part."), reason)
    return Headline(tr("The report is verified."), reason)


def answer_questions(verification: Verification) -> list[CheckAnswer]:
    """Return each question that the check asks of a report, with its answer."""
    answers = [_answer_unchanged(verification), _answer_signer(verification)]
    if verification.unchanged and (verification.signed_at or verification.timestamp):
        answers.append(_answer_time(verification))
    answers.append(_answer_figures(verification))
    if verification.recomputed and (verification.figures_follow or verification.recomputed.page_differences):
        answers.append(_answer_pages(verification.recomputed))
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
    return f"{about_trust}\n{describe_fingerprint(verification.signer)}"


def _answer_time(verification: Verification) -> CheckAnswer:
    question = tr("When was it signed, and by whose clock?")
    stamp = verification.timestamp
    if stamp is None:
        time = f"{verification.signed_at:%Y-%m-%d %H:%M}"
        words = tr(
            "Signed {time} UTC, by the signer's own clock, which proves nothing. It has no timestamp.", time=time
        )
        return CheckAnswer(question, None, words)
    stated = {"time": f"{stamp.time:%Y-%m-%d %H:%M}", "authority": stamp.authority}
    if stamp.trusted:
        words = tr("No later than {time} UTC, by the clock of {authority}, a trusted timestamp authority.", **stated)
    else:
        words = tr(
            "No later than {time} UTC, by a clock that gives its name as {authority}. No authority that you trust"
            " vouches for it, and anybody could make such a timestamp. Choose its root certificate to check it.",
            **stated,
        )
    if verification.signed_at and abs(verification.signed_at - stamp.time) > _CLOCKS_MAY_DIFFER:
        own = f"{verification.signed_at:%Y-%m-%d %H:%M}"
        words += " " + tr("The signer's own clock gives another time: {time} UTC.", time=own)
    return CheckAnswer(question, stamp.trusted or None, words, doubts_authority=not stamp.trusted)


def _answer_figures(verification: Verification) -> CheckAnswer:
    question = tr("Do its figures follow from its marks?")
    recomputed = verification.recomputed
    if recomputed is None:
        return CheckAnswer(question, None, tr("They were not recomputed, since the file is not as it was signed."))
    if recomputed.page_differences:
        return CheckAnswer(question, None, tr("Those in its attached evidence do, but its pages print something else."))
    words = recomputed.problem or tr(
        "Yes. Figures recomputed from the evidence inside it: {n:,}. That does not show that the marks are true.",
        n=recomputed.figures,
    )
    return CheckAnswer(question, verification.figures_follow, words)


def describe_page_differences(differences: Sequence[PageDifference]) -> str:
    first, *others = differences
    words = tr(
        "Page {n} prints {printed}, where its evidence gives {expected}.",
        n=first.page,
        printed=first.printed,
        expected=first.expected,
    )
    if others:
        pages = first_few([str(difference.page) for difference in others], _PAGES_NAMED)
        words += " " + tr("Other pages that differ: {pages}.", pages=pages)
    return words


def _answer_pages(recomputed: Recomputation) -> CheckAnswer:
    question = tr("Does every page print what the evidence gives?")
    if recomputed.page_differences:
        return CheckAnswer(question, False, recomputed.problem or "")
    if not recomputed.every_page_checked:
        words = tr(
            "Only in part, since onemb {version} set its pages in its own way. Its key figures, and the findings and"
            " limits of page one, stand in its text. Nothing else on its {pages} was checked, and nor was any chart or"
            " a picture laid over the text. That release may check more.",
            version=cut_short(recomputed.made_with, 20),
            pages=trn("{n} page", "{n} pages", recomputed.pages),
        )
        return CheckAnswer(question, None, words)
    found = tr(
        "Yes. On all {n:,} pages every word, figure and mark of a chart is in its place, and no picture is laid over"
        " them.",
        n=recomputed.pages,
    )
    unseen = tr(
        "This check reads the file, and does not look at the pages as you do. It cannot see what the logo shows, a font"
        " that draws one character as another, or text that a mask or a hidden layer keeps from view. Titles,"
        " quotations, the judges' setups, the error of suggested hours and the lead's recommendation are the signer's"
        " word."
    )
    return CheckAnswer(question, True, f"{found}\n{unseen}")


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
    if recomputed and recomputed.page_differences:
        tables.append(_page_table(recomputed.page_differences))
    if recomputed and recomputed.newer_figures:
        tables.append(_newer_figure_table(recomputed))
    return tables


def _page_table(differences: Sequence[PageDifference]) -> Table:
    columns = Column(tr("Page"), numeric=True), Column(tr("It prints")), Column(tr("The evidence gives"))
    rows = tuple(
        (count(difference.page), Cell(difference.printed, tone=Tone.BAD), Cell(difference.expected))
        for difference in differences
    )
    return Table(tr("The first difference on each page"), columns, rows)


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
