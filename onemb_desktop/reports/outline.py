"""What the report says, in order, apart from how it looks."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from onemb_desktop import __version__
from onemb_desktop.analysis.agreement import Agreement
from onemb_desktop.analysis.standings.study import Study
from onemb_desktop.analysis.value import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.signatures import Signer
from onemb_desktop.summaries import scores, value
from onemb_desktop.summaries.agreement import corrected, finding, raters
from onemb_desktop.summaries.agreement import judge as detail
from onemb_desktop.summaries.charts import Chart
from onemb_desktop.summaries.parts import Lead, Table
from onemb_desktop.summaries.sources import stand_in_notice
from onemb_desktop.summaries.standings.sections import report_blocks


class Style(Enum):
    TITLE = auto()
    SECTION = auto()
    HEADING = auto()
    BODY = auto()
    SMALL = auto()
    NOTICE = auto()


@dataclass(frozen=True)
class Text:
    text: str
    style: Style = Style.BODY


@dataclass(frozen=True)
class NewPage:
    pass


Block = Text | Lead | Table | Chart | NewPage


@dataclass(frozen=True)
class Report:
    title: str
    contents: str
    """What the project holds, in a phrase."""
    made: datetime
    signer: Signer
    throw_away: bool
    agreement: Agreement
    study: Study
    value: Valuation


def blocks(report: Report) -> list[Block]:
    parts = (_first_page(report), _agreement(report.agreement), _scores(report.study), _value(report.value), _method())
    return [block for part in parts for block in part if block is not None]


def _first_page(report: Report) -> Iterator[Block | None]:
    yield Text(report.title, Style.TITLE)
    made = f"{report.made:%Y-%m-%d %H:%M}"
    yield Text(
        tr("Audit report, {time} UTC. The project holds {contents}.", time=made, contents=report.contents), Style.SMALL
    )
    stand_ins = report.agreement.stand_ins + report.study.scores.stand_ins
    if notice := stand_in_notice(stand_ins, report.value.stand_in_estimates):
        yield Text(notice, Style.NOTICE)
    yield Text(tr("Finding"), Style.SECTION)
    yield finding.lead(report.agreement)
    if report.agreement.judges:
        yield finding.judges(report.agreement)
        yield Text(raters.tuning(report.agreement), Style.SMALL)
        yield from (
            Text(caution, Style.SMALL)
            for caution in corrected.lead(report.agreement, report.agreement.judges[0]).cautions
        )
    yield Text(tr("Which model scores highest?"), Style.HEADING)
    yield scores.lead(report.study.scores)
    yield Text(tr("What are the tasks worth?"), Style.HEADING)
    yield value.lead(report.value)
    yield Text(tr("Signature"), Style.HEADING)
    yield Text(tr("Signed by {name}.", name=report.signer.name))
    if report.throw_away:
        yield Text(tr("This identity was made for this one report and then thrown away. It vouches for nobody."))
    yield Text(tr("Certificate fingerprint: {fingerprint}.", fingerprint=report.signer.fingerprint), Style.SMALL)
    check = tr(
        "To check this report, get the signer's certificate from them, then choose Verify a report in onemb. The"
        " certificate is self-signed, so a PDF viewer will call the signer unknown until you trust it there."
    )
    yield Text(check, Style.SMALL)
    yield NewPage()


def _agreement(result: Agreement) -> Iterator[Block | None]:
    audited = [judge for judge in result.judges if judge.n]
    if not audited:
        return
    yield Text(tr("Agreement"), Style.SECTION)
    yield finding.kappa_chart(result)
    yield from raters.experts(result)
    if len(audited) > 1:
        yield from (raters.differences(result), raters.costs(result), raters.panels(result))
    for judge in audited:
        yield Text(judge.judge, Style.SECTION)
        yield finding.lead(result, judge)
        yield from (
            detail.confusion(judge),
            detail.details(result, judge),
            detail.decisions(judge),
            detail.biases(judge),
        )
        yield from (detail.slices(judge, field) for field, parts in judge.slices.items() if len(parts) > 1)
        yield detail.most_missed(judge)
        yield Text(tr("Corrected scores"), Style.HEADING)
        yield corrected.lead(result, judge)
        yield from corrected.tables(judge)


def _scores(study: Study) -> Iterator[Block | None]:
    if told := list(report_blocks(study)):
        yield Text(tr("Scores"), Style.SECTION)
        yield from told


def _value(result: Valuation) -> Iterator[Block | None]:
    if result.totals:
        yield Text(tr("Value"), Style.SECTION)
        yield from value.blocks(result)


def _method() -> Iterator[Block]:
    yield Text(tr("Method"), Style.SECTION)
    paragraphs = (
        tr(
            "Experts answer each criterion yes or no. The reference is the ruling where there is one, and otherwise"
            " the experts' strict majority. Judges are measured only against marks made before the expert saw a"
            " verdict; imported marks are taken to be so unless they are stated not to be."
        ),
        tr(
            "Cohen's κ is agreement beyond chance: 0 is chance and 1 is perfect. Macro-F1 is the mean of F1 for yes"
            " and for no. The Bias Index is the largest bias for a model less the smallest. Their 95% intervals come"
            " from leaving out one task at a time. A judge meets the bar if the low end of the interval for κ does,"
            " and falls short if the high end does not; a finding needs ten tasks."
        ),
        tr(
            "A finding is qualified if strict κ, or κ on penalties or on rewards alone, is under the bar, or if a judge"
            " that never reads the response does as well. Corrected scores use prediction-powered inference (PPI++)"
            " on a random sample, with intervals that allow for errors clustering within tasks."
        ),
        tr(
            "A response's score is the weight marked yes over the positive weight or, in a rubric tree, the weighted"
            " mean of each branch. A model's score is the mean over samples, then tasks, then domains, with a"
            " Welch–Satterthwaite interval. Its pass rate has a Wilson interval. Unmarked, unsure, unscored and tied"
            " criteria never count as no. Two models are too close to tell apart when the 95% interval of their"
            " differences, task by task, includes zero; it is not adjusted for the number of comparisons."
        ),
        tr(
            "A task's value is the mean of the experts' hours times an hourly rate, or a value given directly. A model"
            " earns it by passing, in proportion to the samples that pass. Ranges of value are scenarios and not"
            " confidence intervals: every task at its lowest and at its highest hours."
        ),
        tr("Made with onemb {version}.", version=__version__),
    )
    yield from (Text(paragraph, Style.SMALL) for paragraph in paragraphs)
