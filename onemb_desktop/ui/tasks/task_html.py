"""A task's flags, rubric and history as HTML, for the pane beside the list."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape

from onemb_desktop.analysis.rubric_advice import advise_on_rubric
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.scales.notation import write_guide
from onemb_desktop.domain.tasks.stages import LoggedEdit, Review, Stage
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.summaries.parts.answers import describe_answers
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.tasks import HistoryEvent, describe_flag, task_history
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection, aside_html, maths_html

_UNDER_DISCUSSION = (Stage.CHANGES_ASKED, Stage.REVISED, Stage.DISPUTED, Stage.EDITED, Stage.REJECTED)
_MOST_CRITERIA_SHOWN = 150
_MOST_EVENTS_SHOWN = 100


def flags_html(task: Task, flags: Sequence[RaisedFlag]) -> str:
    paragraphs = []
    for number, criterion in enumerate(task.rubric, 1):
        opinions = "\n".join(f"⚑ {describe_flag(raised)}" for raised in flags if raised.criterion == criterion.id)
        if opinions:
            wording = maths_html(f"{number}. {criterion.text or criterion.key}")
            paragraphs.append(f'<p>{wording}<br><span class="penalty">{maths_html(opinions)}</span></p>')
    return "".join(paragraphs)


def rubric_html(task: Task) -> str:
    """Write the advice on the whole rubric, and then a table of the criteria, each with its own advice."""
    advice_by_position: dict[int | None, list[str]] = defaultdict(list)
    for advice in advise_on_rubric(task.rubric, task.scheme):
        text = escape(tr("Advice: {advice}", advice=advice.message))
        advice_by_position[advice.position].append(f'<i class="aside">{text}</i>')
    html = ""
    if whole_rubric_advice := advice_by_position[None]:
        html += f"<p>{'<br>'.join(whole_rubric_advice)}</p>"
    rows = "".join(
        _criterion_row(criterion, position, advice_by_position[position])
        for position, criterion in enumerate(task.rubric[:_MOST_CRITERIA_SHOWN])
    )
    if rows:
        html += f'<table cellspacing="0" width="100%">{rows}</table>'
    not_shown = len(task.rubric) - _MOST_CRITERIA_SHOWN
    if not_shown > 0:
        html += aside_html(tr("…and {n:,} more, which Review shows.", n=not_shown))
    return html


def _scale_html(criterion: Criterion) -> list[str]:
    """Write a line for a criterion's scale and one for each level's sentence. Plain yes and no needs none."""
    scale = criterion.scale
    lines = write_guide(scale).splitlines()
    if criterion.leaf and (criterion.allows_na or not scale.is_yes_no):
        lines.insert(0, describe_answers(scale, allows_na=criterion.allows_na))
    return [f'<span class="aside">{escape(line)}</span>' for line in lines]


def _criterion_row(criterion: Criterion, position: int, advice_html: list[str]) -> str:
    """Write a row of number, wording and weight. Whatever else is said of it starts a line, so a copy reads back."""
    weight_class = "penalty" if criterion.weight < 0 else "aside"
    text = maths_html(criterion.text or tr("Criterion {id}", id=criterion.key))
    remarks = "<br>".join([*_scale_html(criterion), *advice_html])
    plain = ' style="border-bottom: none"' if remarks else ""
    narrow = f'<td class="short" align="right" width="36"{plain}>'
    html = (
        f'<tr>{narrow}<span class="aside">{position + 1}</span></td>'
        f'<td class="data"{plain}>{"· " * criterion.depth}{text}</td>'
        f'{narrow}<b class="{weight_class}">{weight(criterion.weight)}</b></td></tr>'
    )
    return html + f'<tr><td class="data" colspan="3">{remarks}</td></tr>' if remarks else html


def with_history(content: Content, review: Review, edits: Sequence[LoggedEdit]) -> Content:
    """Add a task's history: first while the task is under discussion, and else last."""
    history = TextSection(_history_html(review, edits), tr("History"), TextKind.HTML)
    sections = (history, *content) if review.stage in _UNDER_DISCUSSION else (*content, history)
    return tuple(section for section in sections if section.text)


def _history_html(review: Review, edits: Sequence[LoggedEdit]) -> str:
    """Write a task's history, newest first."""
    events = task_history(review, edits)[::-1]
    html = "".join(map(_event_html, events[:_MOST_EVENTS_SHOWN]))
    not_shown = len(events) - _MOST_EVENTS_SHOWN
    if not_shown > 0:
        html += aside_html(tr("…and {n:,} earlier.", n=not_shown))
    return html


def _event_html(event: HistoryEvent) -> str:
    details = "".join(f"<br><i>{escape(line)}</i>" for line in event.detail.splitlines())
    return f'<p>{escape(event.what)} <span class="aside">{event.when}</span>{details}</p>'
