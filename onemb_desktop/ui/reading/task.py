"""A task, and a response's own text, as a reading pane shows them."""

from html import escape

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.ui.reading.content import OWN, Content, TextKind, TextSection


def task_content(task: Task) -> Content:
    """Return all that was given with a task. An attachment's link reports its index."""
    sections = (
        TextSection(task.prompt or f"*{tr('This task has no prompt.')}*"),
        attachments_section(task),
        TextSection(task.system_prompt, tr("System prompt")),
        TextSection(task.reference_answer, tr("Reference answer")),
        TextSection(tr(", ").join(filter(None, (task.as_of, task.time_sensitivity))), tr("As of")),
    )
    return tuple(section for section in sections if section.text)


def attachments_section(task: Task) -> TextSection:
    links = "<br>".join(f'<a href="{OWN}{index}">{escape(name)}</a>' for index, name in enumerate(task.attachments))
    title = trn("{n} attachment", "{n} attachments", len(task.attachments))
    return TextSection(f"<p>{links}</p>" if links else "", title, TextKind.HTML)


def response_content(sheet: MarkingSheet) -> Content:
    """Return a response's own text. One that is only files has none."""
    if sheet.text or sheet.files:
        return (TextSection(sheet.text),) if sheet.text else ()
    if sheet.cut_off:
        return (TextSection(f"*{tr('The model gave no answer: it refused, or spent its whole reply on thinking.')}*"),)
    return (TextSection(f"*{tr('The project has no text for this response.')}*"),)
