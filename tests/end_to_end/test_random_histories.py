"""Random histories of a project, against a plain model of what should stand."""

import copy
import random
from dataclasses import dataclass, field
from itertools import count

import pytest

from onemb_desktop.domain.team.assignments import Assignment, Expert, WorkSource
from onemb_desktop.domain.terms import ANSWER_WORDS, Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import assigning, merging, returning
from onemb_desktop.store.file import integrity
from onemb_desktop.ui.marking.state import MarkingState

EXPERT = "E"
CELLS = [(task, criterion) for task in ("t0", "t1") for criterion in ("a", "b")]
ANSWERS = [Answer.YES, Answer.NO, Answer.UNSURE]


@dataclass
class Word:
    """One thing that was said of a cell."""

    cell: tuple
    answer: Answer
    outranks: set
    origin: str


@dataclass
class Model:
    """A word counts while any of its sources does, and stands unless a word that counts outranks it."""

    words: dict = field(default_factory=dict)
    sources: dict = field(default_factory=dict)
    """For each word that has reached the project: "hand", or the numbers of its imports or merges."""
    withdrawn: set = field(default_factory=set)
    sheets: dict = field(default_factory=dict)
    merges: dict = field(default_factory=dict)
    hours: list = field(default_factory=list)
    packets: dict = field(default_factory=dict)
    """The words that each packet was sent with."""

    def counts(self, id_):
        return bool(self.sources.get(id_, set()) - self.withdrawn)

    def on(self, cell, ids):
        return {id_ for id_ in ids if self.words[id_].cell == cell}

    def word(self, cell, answer, over, origin):
        outranks = over | {earlier for id_ in over for earlier in self.words[id_].outranks}
        self.words[id_ := len(self.words)] = Word(cell, answer, outranks, origin)
        return id_

    def standing(self, cell, ids=None):
        live = self.on(cell, filter(self.counts, self.sources) if ids is None else ids)
        heads = live - {earlier for id_ in live for earlier in self.words[id_].outranks}
        answers = {self.words[id_].answer for id_ in heads} - {Answer.CLEARED}
        return Answer.UNSURE if len(answers) > 1 else next(iter(answers), None)

    def by_hand(self, cell, answer):
        self.sources[self.word(cell, answer, self.on(cell, self.sources), "hand")] = {"hand"}

    def sheet(self, number, marks, estimates):
        for cell, answer in marks.items():
            ours = {id_ for id_ in self.on(cell, self.sources) if self.words[id_].origin in ("hand", "sheet")}
            imported = [id_ for id_ in ours if self.words[id_].origin == "sheet" and self.counts(id_)]
            if same := [id_ for id_ in imported if self.words[id_].answer == answer]:
                self.sources[max(same)].add(number)
            else:
                self.sources[self.word(cell, answer, ours, "sheet")] = {number}
        for row in estimates.items():
            same = [sources for said, sources in self.hours if said == row and sources - self.withdrawn]
            if same:
                same[-1].add(number)
            else:
                self.hours.append((row, {number}))

    def standing_hours(self):
        return dict(row for row, sources in self.hours if sources - self.withdrawn)


class History:
    def __init__(self, folder, write, seed):
        self.folder, self.write, self.dice, self.names = folder, write, random.Random(seed), count()
        self.path = folder / "p.onemb"
        rows = [[task, "P", criterion, f"Is {criterion}", "m", f"On {task}"] for task, criterion in CELLS]
        import_files(self.path, [write("base.csv", [["task", "prompt", "criterion", "criterion_text", "model", "response"], *rows])])  # fmt: skip
        self.model, self.backup = Model(), None
        self.in_packet, self.returns, self.texts = {}, [], {}
        self.open()

    def open(self):
        self.project = OpenProject(self.path)
        self.project.db.run("PRAGMA synchronous = OFF")
        self.state, self.undo_stack = MarkingState(self.project, EXPERT), []

    def last_batch(self):
        return self.project.db.value("SELECT max(id) FROM batch")

    def press(self, state, cell, answer):
        """Mark as the window does."""
        state.load(marking.queue(state.project, EXPERT))
        for item in state.queue.items:
            state.open(item.response)
            if state.sheet.text == f"On {cell[0]}":
                state.change(next(one for one in state.sheet.task.rubric if one.key == cell[1]), answer=answer)

    def import_sheet(self):
        marks = {cell: self.dice.choice(ANSWERS) for cell in self.dice.sample(CELLS, self.dice.randint(1, 3))}
        estimates = {self.dice.choice(["t0", "t1"]): self.dice.randint(1, 3)}
        rows = [[task, "m", key, EXPERT, "expert", ANSWER_WORDS[answer], ""] for (task, key), answer in marks.items()]
        rows += [[task, "", "", EXPERT, "", "", figure] for task, figure in estimates.items()]
        sheet = self.write("s.csv", [["task", "model", "criterion", "rater", "rater_kind", "mark", "hours"], *rows])
        if not import_files(self.path, [sheet]).files[0].repeated:
            self.model.sheets[self.last_batch()] = True
            self.model.sheet(self.last_batch(), marks, estimates)

    def import_response(self):
        name = f"extra{next(self.names)}"
        import_files(self.path, [self.write("r.csv", f"task,model,response\nt0,{name},{name}")])
        self.model.sheets[self.last_batch()] = True

    def withdraw_import(self):
        if live := sorted(self.model.sheets.keys() - self.model.withdrawn):
            past_imports.withdraw_import(self.project, number := self.dice.choice(live), "why")
            self.model.withdrawn.add(number)

    def mark(self):
        cell, answer = self.dice.choice(CELLS), self.dice.choice(ANSWERS)
        self.press(self.state, cell, answer)
        if (before := self.model.standing(cell)) != answer:
            self.undo_stack.append((cell, before))
            self.model.by_hand(cell, answer)
        else:
            self.undo_stack.append((None, None))

    def undo(self):
        self.state.load(marking.queue(self.project, EXPERT))
        assert bool(self.state.undo()) == bool(self.undo_stack)
        if self.undo_stack:
            cell, before = self.undo_stack.pop()
            if cell and (before is not None or self.model.standing(cell) is not None):
                self.model.by_hand(cell, Answer.CLEARED if before is None else before)

    def assign(self):
        out = [one.number for one in merging.packets(self.project) if not one.done]
        source = {"source": WorkSource.UNFINISHED, "packet": out[-1]} if out else {"source": WorkSource.ALL}
        asked = Assignment((Expert(EXPERT),), **source)
        if not assigning.preview(self.project, asked).empty:
            file = assigning.assign(self.project, asked, self.folder / "out").shares[0].file
            self.model.packets[file] = set(filter(self.model.counts, self.model.sources))
            self.in_packet[file] = set(self.model.packets[file])

    def mark_in_packet(self):
        if not self.model.packets:
            return
        file = self.dice.choice(sorted(self.model.packets))
        cell, answer, held = self.dice.choice(CELLS), self.dice.choice(ANSWERS), self.in_packet[file]
        with OpenProject(self.folder / file) as packet:
            self.press(MarkingState(packet, EXPERT), cell, answer)
            has_it = packet.db.value("SELECT 1 FROM response_text WHERE text = ?", f"On {cell[0]}")
        if has_it and self.model.standing(cell, held) != answer:
            held.add(self.model.word(cell, answer, self.model.on(cell, held), file))

    def save_return(self):
        if not self.model.packets:
            return
        file = self.dice.choice(sorted(self.model.packets))
        if own := self.in_packet[file] - self.model.packets[file]:
            with OpenProject(self.folder / file) as packet:
                saved = returning.save_return(packet, self.folder / f"{next(self.names)}.onemb-return")
            self.returns.append((saved.path, file, own))

    def merge(self):
        if known := [one for one in self.returns if one[1] in self.model.packets]:
            path, file, words = self.dice.choice(known)
            new = [id_ for id_ in words if not self.model.counts(id_)]
            assert merging.merge(self.project, [path]).files[0].brings_work == bool(new)
            for id_ in new:
                self.model.sources[id_] = {self.last_batch()}
                self.model.merges[self.last_batch()] = file

    def withdraw_merge(self):
        if live := sorted(self.model.merges.keys() - self.model.withdrawn):
            merging.withdraw(self.project, number := self.dice.choice(live), "why")
            packet = self.model.merges[number]
            self.model.withdrawn |= {later for later in live if later >= number and self.model.merges[later] == packet}

    def back_up(self):
        self.project.db.copy_to(target := self.folder / f"{next(self.names)}.backup")
        self.backup = target, copy.deepcopy(self.model), dict(self.texts)

    def restore(self):
        if self.backup:
            self.project.close()
            self.path.unlink()
            backups.restore(self.backup[0], self.path)
            words = self.model.words
            self.model, self.texts = copy.deepcopy(self.backup[1]), dict(self.backup[2])
            self.model.words = words
            self.open()

    def check(self):
        db = self.project.db
        rows = db.run(
            "SELECT task.key, criterion.key, answer FROM current JOIN criterion ON criterion.id = criterion_id"
            " JOIN task ON task.id = task_id WHERE answer <= 2"
        )
        expected = {cell: answer for cell in CELLS if (answer := self.model.standing(cell)) is not None}
        assert {(task, key): answer for task, key, answer in rows} == expected
        estimated = db.run(
            "SELECT key, CAST(hours AS INTEGER), max(estimate.id) FROM estimate JOIN task ON task.id = task_id"
            " WHERE batch_id NOT IN (SELECT batch_id FROM withdrawal) GROUP BY task_id"
        )
        assert {task: figure for task, figure, _ in estimated} == self.model.standing_hours()
        for id_, text in db.run("SELECT response_id, text FROM response_text"):
            assert self.texts.setdefault(id_, text) == text, "an id was used twice"


STEPS = {
    History.import_sheet: 5, History.import_response: 1, History.withdraw_import: 4, History.mark: 1, History.undo: 1,
    History.assign: 2, History.mark_in_packet: 6, History.save_return: 4, History.merge: 5, History.withdraw_merge: 1.5,
    History.back_up: 0.5, History.restore: 0.4,
}  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_what_stands_is_what_the_model_says(tmp_path, write, seed):
    history = History(tmp_path, write, seed)
    try:
        history.assign()
        for step in history.dice.choices(list(STEPS), list(STEPS.values()), k=70):
            step(history)
            history.check()
    finally:
        history.project.close()
    with integrity.private_copy(history.path) as copied:
        assert integrity.soundness(copied).faultless
