"""A new version of a judge in words: what it fixed and broke, and how its wording differs."""

import difflib
from collections.abc import Mapping

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.analysis.agreement.versions import VersionComparison, VersionEffect
from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.errors import cut_short, quoted
from onemb_desktop.domain.judging.judges import Example
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import CriterionId
from onemb_desktop.summaries.agreement.cases import case_row
from onemb_desktop.summaries.agreement.finding import read_before_caution
from onemb_desktop.summaries.agreement.judge_comparison import describe_held_out_looks
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline


def effect_titles(comparison: VersionComparison) -> dict[VersionEffect, str]:
    """Name the groups that there is something to say of, each with its count."""
    titles = {VersionEffect.STILL_WRONG: tr("Wrong")}
    if not (comparison.judged or comparison.count(VersionEffect.UNSCORED)):
        return titles  # a count of 0 would say that it made no error
    if comparison.compared:
        titles = {
            VersionEffect.BROKEN: tr("Broken"),
            VersionEffect.FIXED: tr("Fixed"),
            VersionEffect.STILL_WRONG: tr("Still wrong"),
        }
    if comparison.count(VersionEffect.NOT_COMPARED):
        titles[VersionEffect.NOT_COMPARED] = tr("Also wrong")
    if comparison.count(VersionEffect.UNSCORED):
        titles[VersionEffect.UNSCORED] = tr("Unscored")
    return {effect: f"{title} ({comparison.count(effect):,})" for effect, title in titles.items()}


def comparison_headline(comparison: VersionComparison, held_out_looks: int) -> Headline:
    is_tuning = comparison.side is SplitSide.TUNING
    if not comparison.marked:
        return Headline(tr("The experts have marked nothing on these tasks."), tr("Mark some responses first."))
    if not comparison.judged:
        finding = tr("{judge} has no verdicts on these marks yet.", judge=comparison.judge)
        return Headline(_with_unscored(finding, comparison), cautions=_cautions(comparison))
    marks = {"judged": comparison.judged, "marked": comparison.marked}
    if is_tuning:
        basis = [tr("It judged {judged:,} of the tuning tasks' {marked:,} marks.", **marks)]
    else:
        basis = [tr("It judged {judged:,} of the held-out tasks' {marked:,} marks.", **marks)]
    if comparison.earlier:
        basis.append(tr("Compared with {version}.", version=comparison.earlier))
    if 0 < comparison.compared < comparison.judged:
        basis.append(tr("That one has no verdict on {n:,} of them.", n=comparison.judged - comparison.compared))
    if comparison.fixed_examples:
        basis.append(tr("Of the fixed, it was given the answers as examples for {n:,}.", n=comparison.fixed_examples))
    if held_out_looks and not is_tuning:
        basis.append(describe_held_out_looks(held_out_looks))
    finding = _with_unscored(_finding(comparison), comparison)
    return Headline(finding, _describe_penalties(comparison), " ".join(basis), _cautions(comparison))


def _with_unscored(finding: str, comparison: VersionComparison) -> str:
    """A count of errors alone would flatter a version that gives no verdicts."""
    unscored = comparison.count(VersionEffect.UNSCORED)
    return finding + " " + tr("It gave no usable verdict on {n:,}.", n=unscored) if unscored else finding


def _finding(comparison: VersionComparison) -> str:
    wrong = comparison.count(VersionEffect.STILL_WRONG)
    if not comparison.compared:
        return tr("{judge} gets {n:,} wrong.", judge=comparison.judge, n=wrong)
    finding = tr(
        "{judge} fixed {fixed:,} and broke {broken:,}; still wrong: {wrong:,}.",
        judge=comparison.judge,
        fixed=comparison.count(VersionEffect.FIXED),
        broken=comparison.count(VersionEffect.BROKEN),
        wrong=wrong,
    )
    if more := comparison.count(VersionEffect.NOT_COMPARED):
        finding += " " + tr("Also wrong, where {version} has no verdict: {n:,}.", version=comparison.earlier, n=more)
    return finding


def _describe_penalties(comparison: VersionComparison) -> str:
    penalties = comparison.penalties
    if not penalties.found:
        return ""
    return tr(
        "Penalties caught: {now:,} of {found:,} now, and {before:,} before.",
        now=penalties.now,
        found=penalties.found,
        before=penalties.before,
    )


def _cautions(comparison: VersionComparison) -> tuple[str, ...]:
    cautions = []
    unscored = comparison.count(VersionEffect.UNSCORED)
    if comparison.count(VersionEffect.BROKEN) > comparison.count(VersionEffect.FIXED):
        cautions.append(tr("It broke more than it fixed."))
    if comparison.penalties.now < comparison.penalties.before:
        cautions.append(tr("It misses penalties that were caught before."))
    if comparison.lost:
        cautions.append(tr("Right before, and now without a verdict: {n:,}.", n=comparison.lost))
    if comparison.read_before and comparison.side is SplitSide.HELD_OUT:
        cautions.append(read_before_caution(comparison.read_before))
    untried = comparison.marked - comparison.judged - unscored
    if comparison.compared and untried:
        cautions.append(tr("It was not tried on {n:,} marks, and may have broken some of those.", n=untried))
    return tuple(cautions)


def changed_lines(before: str, after: str) -> list[str]:
    """List the lines that were removed and added, each after its sign."""
    differences = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line for line in differences if line.startswith(("- ", "+ ")) and line[2:].strip()]


def describe_example(example: Example) -> str:
    lines = [example.criterion, quoted(example.excerpt, 110), f"{tr('The right answer')}: {example.answer}"]
    if example.explanation:
        lines.append(cut_short(example.explanation, 200))
    return "\n".join(lines)


def trial_columns() -> tuple[Column, ...]:
    return Column(tr("Criterion")), Column(tr("Task")), Column(tr("Experts")), Column(tr("This version"))


def trial_row(case: Case, wordings: Mapping[CriterionId, CriterionWording]) -> tuple[Cell, ...]:
    return case_row(case, wordings, settled={})[: len(trial_columns())]
