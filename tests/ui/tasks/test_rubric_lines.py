"""Editing a tree as a flat list of lines. An outline is written as "a .b ..c": each dot is a level down."""

from functools import partial

import pytest

from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.ui.tasks.rubric_lines import RubricLines, drafts_of

OUTLINE = "a .b ..c .d e .f"


@pytest.fixture
def rubric():
    return RubricLines([CriterionDraft(text=word.lstrip("."), depth=word.count(".")) for word in OUTLINE.split()])


def outline_of(rubric):
    assert [line.position for line in rubric.lines] == list(range(len(rubric.lines)))
    return " ".join("." * line.draft.depth + line.draft.text for line in rubric.lines)


def line_named(rubric, text):
    return next(line for line in rubric.lines if line.draft.text == text)


@pytest.mark.parametrize(
    ("move", "text", "expected"),
    [
        (RubricLines.move_down, "a", "e .f a .b ..c .d"),
        (RubricLines.move_up, "e", "e .f a .b ..c .d"),
        (RubricLines.move_up, "d", "a .d .b ..c e .f"),
        (RubricLines.move_up, "a", OUTLINE),
        (RubricLines.move_up, "f", OUTLINE),
        (RubricLines.move_down, "d", OUTLINE),
        (RubricLines.move_down, "e", OUTLINE),
        (RubricLines.move_down, "ac", "e .f a .b ..c .d"),
        (RubricLines.nest, "e", "a .b ..c .d .e ..f"),
        (RubricLines.nest, "b", OUTLINE),
        (RubricLines.unnest, "b", "a .d b .c e .f"),
        (RubricLines.unnest, "bd", "a b .c d e .f"),
        (partial(RubricLines.move_before, position=2), "e", "a .b ..e ...f ..c .d"),
        (partial(RubricLines.move_before, position=6), "bf", "a .d e b .c f"),
        (partial(RubricLines.move_before, position=2), "a", OUTLINE),
    ],
)
def test_branches_move_whole_and_that_can_be_undone(rubric, move, text, expected):
    with rubric.undoable():
        move(rubric, [line_named(rubric, name) for name in text])
    assert outline_of(rubric) == expected
    rubric.undo()
    assert outline_of(rubric) == OUTLINE
    rubric.redo()
    assert outline_of(rubric) == expected


def test_a_new_line_is_the_next_sibling(rubric):
    rubric.insert([CriterionDraft(text="x")], after=line_named(rubric, "b"))
    assert outline_of(rubric) == "a .b ..c .x .d e .f"
    assert [draft.text for draft in drafts_of(rubric.lines) if draft.leaf] == ["c", "x", "d", "f"]


def test_a_branch_is_removed_whole(rubric):
    assert rubric.remove([line_named(rubric, "a")]) is line_named(rubric, "e")
    assert outline_of(rubric) == "e .f"
    assert rubric.remove([line_named(rubric, "e")]) is None
