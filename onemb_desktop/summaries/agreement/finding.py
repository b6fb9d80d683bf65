"""Each judge's finding: the answer by use, what limits it, and the charts behind it."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.strict import Likeness
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import batches, drift, on_scales
from onemb_desktop.summaries.agreement.reasons.marking import how_to_settle
from onemb_desktop.summaries.agreement.shared_columns import judge_cell, use_names
from onemb_desktop.summaries.agreement.uses import answer_cell, use_titles
from onemb_desktop.summaries.documents import partly_seen_caution, unread_files_caution
from onemb_desktop.summaries.parts.answers import NO_ANSWER
from onemb_desktop.summaries.parts.charts import IntervalChart, PairChart
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.parts.numerals import cell, fixed, in_a_hundred, in_words, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import describe_basis, describe_caveat, model_name

_MOST_MODELS_CHARTED = 8
_MOST_DOMAINS_NAMED = 3

_FEWEST_FOR_A_SHARE = 100
_WORTH_SAYING = 0.05
"""As a share of the marks."""


def headline(result: Agreement, judge: JudgeAudit | None = None) -> Headline:
    """Say what a judge can be used for, and what that rests on. The default is the best judge."""
    if not result.judges:
        advice = tr("Run a judge, or import its verdicts, to compare them with experts' marks.")
        return Headline(tr("There is no judge to audit yet."), advice)
    judge = judge or result.judges[0]
    if not judge.n:
        return Headline(
            finding=tr("{judge} cannot be audited yet.", judge=judge.judge),
            figures=judge.kappa.reason or "",
            basis=f"{how_to_settle(result, judge)} {_left_out(judge)}".strip(),
        )
    return Headline(
        finding=f"{question(judge)} {answer(result, judge)}",
        figures=in_plain_figures(judge),
        basis=" ".join(basis(result, judge)),
        cautions=tuple(cautions(result, judge)),
    )


def question(judge: JudgeAudit) -> str:
    return tr("Can we trust {judge}?", judge=judge.judge)


def answer(result: Agreement, judge: JudgeAudit) -> str:
    """Name the uses that a judge is fit for, those that it is not, and those that are open."""
    names = use_names()

    def uses_with(fitness: Fitness) -> list[str]:
        return [names[use] for use, found in judge.uses.items() if found is fitness]

    sentences = []
    if fit := uses_with(Fitness.YES):
        sentences.append(tr("Yes for {uses}.", uses=listed(fit, tr(" and "))))
    if uses_with(Fitness.QUALIFIED):
        sentences.append(tr("For marking criteria, only with exceptions."))
    if unfit := uses_with(Fitness.NO):
        sentences.append(tr("Not for {uses}.", uses=listed(unfit, tr(" or "))))
    unsettled = uses_with(Fitness.UNSETTLED)
    if not sentences:
        sentences.append(tr("Not settled yet for any use."))
    elif unsettled:
        sentences.append(tr("Not settled for {uses}.", uses=listed(unsettled, tr(" or "))))
    text = " ".join(filter(None, [drift.change_sentence(judge.drift), *sentences, *_where_it_fails(judge)]))
    is_provisional = _is_provisional(result, judge) and len(unsettled) < len(judge.uses)
    return tr("Provisionally: {finding}", finding=text) if is_provisional else text


def _where_it_fails(judge: JudgeAudit) -> list[str]:
    """Sum up the blind spots, unless it falls short everywhere. A report's evidence has no criterion's wording."""
    if judge.finding is Finding.FALLS_SHORT:
        return []
    sentences = []
    if criteria := len({spot.criterion for spot in judge.blind_spots.criteria}):
        sentences.append(trn("It fails on {n} criterion.", "It fails on {n} criteria.", criteria))
    if domains := [domain.name for domain in judge.blind_spots.domains]:
        sentences.append(tr("It fails in {domains}.", domains=first_few(domains, _MOST_DOMAINS_NAMED)))
    return sentences


def _is_provisional(result: Agreement, judge: JudgeAudit) -> bool:
    """Say whether the sample is unfinished, and no look has yet allowed the marking to stop."""
    return result.provisional and judge.settled_by is None


def tone(result: Agreement, judge: JudgeAudit) -> Tone:
    """Return the colour of the answer. It is green only if every use is a yes."""
    answers = set(judge.uses.values())
    if answers == {Fitness.UNSETTLED} and not (judge.blind_spots or judge.drift.got_worse):
        return Tone.MUTED
    if answers == {Fitness.YES} and not (_is_provisional(result, judge) or judge.read_before):
        return Tone.GOOD
    if Fitness.NO in answers and not answers & {Fitness.YES, Fitness.QUALIFIED}:
        return Tone.BAD
    return Tone.CAUTION


def _how_often_alike(likeness: Likeness) -> list[str]:
    """Say how often the judge gives an expert's answer, with whatever would make that figure mislead by itself."""
    pairs = likeness.pairs
    if pairs < _FEWEST_FOR_A_SHARE:
        sentences = [tr("It gives an expert's answer {n} times out of {all}.", n=likeness.alike, all=pairs)]
        commonest = likeness.by_commonest_answer
    else:
        sentences = [_alike_in_a_hundred(likeness)]
        commonest = in_a_hundred(likeness.by_commonest_answer / pairs)
    if likeness.without_verdict > _WORTH_SAYING * pairs:
        sentences.append(tr("Where it gave no verdict, that counts as wrong."))
    if likeness.has_one_answer:
        sentences.append(tr("It gave the same answer every time."))
    elif likeness.alike - likeness.by_commonest_answer < _WORTH_SAYING * pairs:
        sentences.append(tr("Always giving the commonest answer would match {n} times.", n=commonest))
    return sentences


def _alike_in_a_hundred(likeness: Likeness) -> str:
    alike = in_a_hundred(likeness.alike / likeness.pairs)
    if likeness.among_experts is None:
        return tr("It gives an expert's answer {n} times in 100.", n=alike)
    return tr(
        "It gives an expert's answer {n} times in 100; the experts give each other's {among} times.",
        n=alike,
        among=in_a_hundred(likeness.among_experts),
    )


def in_plain_figures(judge: JudgeAudit) -> str:
    """Say how often the judge gives an expert's answer, and which way its scores lean."""
    sentences = _how_often_alike(judge.likeness)
    gap = judge.decisions.score_gap
    points = fixed(100 * abs(gap.value or 0), 1)
    leans = judge.uses_as_audited.get(Use.SCORES) is not Fitness.YES
    if leans and gap.low is not None and gap.low > 0:
        sentences.append(tr("It is lenient: it scores responses {points} points higher than they do.", points=points))
    elif leans and gap.high is not None and gap.high < 0:
        sentences.append(tr("It is harsh: it scores responses {points} points lower than they do.", points=points))
    return " ".join(sentences)


def describe_size(judge: JudgeAudit) -> str:
    """Say how many marks and tasks a judge is measured on."""
    marks = trn("{n} mark", "{n} marks", judge.n)
    tasks = trn("{n} task", "{n} tasks", judge.tasks)
    return tr("Based on {marks} in {tasks}.", marks=marks, tasks=tasks)


def basis(result: Agreement, judge: JudgeAudit) -> list[str]:
    """Say what the finding rests on, the figures that put it in context, and what it leaves out."""
    sentences = [f"{describe_size(judge)} {describe_basis(result.basis)}".strip()]
    if judge.deciding_look:
        sentences.append(
            tr(
                "A batch's interval is widened to allow for five looks. On all the marks so far, κ is {kappa}.",
                kappa=in_words(judge.kappa),
            )
        )
    if len(judge.drift.versions) == 1:
        sentences.append(drift.version_limit(judge.drift))
    if judge.drift.recheck and not judge.drift.recheck.is_worse:
        sentences.append(drift.recheck_finding(judge.drift.recheck))
    penalties = judge.yes_no.penalties
    if penalties.reference_yes:
        caught = {"caught": penalties.both_yes, "all": penalties.reference_yes}
        if judge.unscored or judge.unjudged:
            sentences.append(
                tr(
                    "Of the experts' yes/no penalties that it gave a verdict on, it caught {caught:,} of {all:,}.",
                    **caught,
                )
            )
        elif judge.scales:
            sentences.append(tr("It caught {caught:,} of the experts' {all:,} yes/no penalties.", **caught))
        else:
            sentences.append(tr("It caught {caught:,} of the experts' {all:,} penalties.", **caught))
    reviewed = judge.kappa_after_review
    if reviewed.value is not None and reviewed != judge.kappa:
        sentences.append(tr("After review κ is {kappa}; the finding rests on blind marks.", kappa=in_words(reviewed)))
    sentences.append(_left_out(judge))
    return [sentence for sentence in sentences if sentence]


def cautions(result: Agreement, judge: JudgeAudit) -> list[str]:
    found = list(judge_cautions(result, judge).values())
    found += [*judge.warnings, *map(describe_caveat, result.caveats)]
    if result.provisional and result.sample.batches is None:
        found.append(
            tr(
                "Responses of the drawn sample still to mark: {n:,}. Stopping at a good look would flatter the judge.",
                n=result.sample.drawn - result.sample.finished,
            )
        )
    return found


def judge_cautions(result: Agreement, judge: JudgeAudit) -> dict[str, str]:
    """Return the cautions that page one of a report also gives, each under its key there."""
    recheck = judge.drift.recheck
    found = {
        "unread-files": unread_files_caution(judge.on_unread_files),
        "partly-seen": partly_seen_caution(judge.partly_seen),
        "read-before": read_before_caution(judge.read_before),
        "versions": drift.version_limit(judge.drift) if len(judge.drift.versions) > 1 else "",
        "worse-again": drift.recheck_finding(recheck) if recheck and recheck.is_worse else "",
        "guarantee-void": " ".join(batches.voided_guarantee(result, judge)),
        "short-on-a-scale": " ".join(on_scales.shortfalls(judge, result.bar)),
        "many-ties": _many_ties(judge),
        "experts-under-bar": _experts_under_bar(result),
    }
    return {key: text for key, text in found.items() if text}


def read_before_caution(responses: int) -> str:
    if not responses:
        return ""
    return tr(
        "Before this judge was added, verdicts were read on responses that it is measured on ({n:,}). It may have been"
        " shaped by those answers, which would flatter it.",
        n=responses,
    )


def _many_ties(judge: JudgeAudit) -> str:
    if not judge.rests_on_strict:
        return ""
    return tr(
        "The experts are evenly split on {share} of the marks. Leaving those out would flatter the judge, so the"
        " finding rests on strict κ, which holds it to every expert's own mark.",
        share=percent(judge.ties / (judge.n + judge.outside_kappa + judge.ties)),
    )


def _experts_under_bar(result: Agreement) -> str:
    alpha = result.experts.alpha
    if alpha.value is None or alpha.value >= result.bar:
        return ""
    return tr(
        "The experts' agreement with each other is itself under the bar (α {alpha}). The criteria may be unclear, and"
        " no judge may be able to reach it.",
        alpha=fixed(alpha.value),
    )


def _left_out(judge: JudgeAudit) -> str:
    """Count what the judge is not measured on, by the reason. Empty where nothing is left out."""
    parts = []
    if judge.held_out_tasks:
        parts.append(trn("{n} task that it was tuned on", "{n} tasks that it was tuned on", judge.held_out_tasks))
    if judge.ties:
        parts.append(trn("{n} tie", "{n} ties", judge.ties))
    if judge.unsure:
        parts.append(tr("{n:,} on which the experts were unsure", n=judge.unsure))
    parts += on_scales.left_out(judge)
    if judge.unscored:
        parts.append(tr("{n:,} that the judge left unscored", n=judge.unscored))
    if judge.unjudged:
        parts.append(tr("{n:,} not yet judged", n=judge.unjudged))
    if judge.unmarked:
        parts.append(tr("{n:,} with no expert's blind mark", n=judge.unmarked))
    return tr("Left out: {parts}.", parts=tr(", ").join(parts)) if parts else ""


def judges_table(result: Agreement) -> Table:
    """Set the judges against the uses, the best judge first."""
    uses = [use for use in Use if any(use in judge.uses for judge in result.judges)]
    columns = (
        Column(tr("Judge")),
        *(Column(use_titles()[use]) for use in uses),
        Column(
            tr("Agreement (κ)"),
            tr("The agreement beyond chance that its finding rests on: 0 is chance and 1 is perfect."),
            numeric=True,
        ),
    )
    blank = Cell(NO_ANSWER, tone=Tone.MUTED)
    rows = tuple(
        (
            judge_cell(judge),
            *(answer_cell(judge.uses[use]) if use in judge.uses else blank for use in uses),
            cell(Figure(judge.deciding_kappa.value)) if judge.n else blank,
        )
        for judge in result.judges
    )
    return Table(tr("Judges"), columns, rows)


def agreement_chart(result: Agreement, judge: JudgeAudit) -> IntervalChart:
    """Chart the judge's κ between the experts' own agreement and what it would get without reading."""
    rows = (
        (judge.judge, judge.deciding_kappa, Tone.ACCENT),
        (tr("Among the experts"), result.experts.alpha, Tone.MUTED),
        (tr("Responses swapped"), judge.swapped.kappa, Tone.MUTED),
    )
    return IntervalChart(
        tr("Agreement beyond chance"),  # not "κ", since the experts' figure is α
        tr("0 is chance, 1 is perfect; the dashed line is the bar"),
        tuple(row for row in rows if row[1].value is not None),
        line=result.bar,
        include=(1,),
    )


def swapped_meaning() -> str:
    return tr("“Responses swapped” is what it would get without reading the response. It should be far lower.")


def means_chart(judge: JudgeAudit) -> PairChart | None:
    """Chart the leading models' mean scores by each side. None where no response has both."""
    means = judge.leads.means
    if not means:
        return None
    title = tr("Mean score, %")
    if len(means) > _MOST_MODELS_CHARTED:
        title = tr("Mean score of the first {n} models, %", n=_MOST_MODELS_CHARTED)
    rows = tuple(
        (model_name(*model.entrant), model.by_experts, model.by_judge) for model in means[:_MOST_MODELS_CHARTED]
    )
    return PairChart(title, tr("by the experts"), tr("by the judge"), rows)
