"""Suggesting roles in a plain list of tasks, which has no responses or marks to go by."""

from onemb_desktop.domain.importing.mapping import holds_marks
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table.suggestions import clues
from onemb_desktop.formats.table.suggestions.draft import Draft

_DOMAIN = clues.any_of("area domain field discipline department practice sector category", "领域 部门 类别 行业")
_TITLE = clues.any_of("title task_name", "名称 标题")
_PROMPT = clues.any_of("description instruction brief request detail", "描述 说明 内容 要求")
_ROLES_OF_OTHER_TABLES = ("response", "model", "mark", "criterion", "criterion_text")


def suggest_task_fields(draft: Draft) -> None:
    if draft.header_for(*_ROLES_OF_OTHER_TABLES) or any(map(holds_marks, draft.roles.values())):
        return
    sample = draft.sample
    for header in draft.free:
        if header in sample.containers or sample.lists_of(header):
            continue
        if clues.has(_DOMAIN, header) and sample.is_short(header) and sample.repeats(header):
            role = "domain"
        elif clues.has(_TITLE, header):
            role = "title"
        elif clues.has(_PROMPT, header) and sample.is_worded(header):
            role = "prompt"
        else:
            continue
        if not draft.header_for(role):
            draft.give(header, role, tr("The table seems to list tasks, and this column's name says what it holds."))
