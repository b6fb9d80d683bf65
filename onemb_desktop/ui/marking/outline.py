"""Which criteria of a rubric are showing, and which one is current. No Qt."""

from collections.abc import Callable, Sequence

from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import CriterionId


class Outline:
    def __init__(self, rubric: Sequence[Criterion] = ()) -> None:
        self.rubric = rubric
        self.by_id = {criterion.id: criterion for criterion in rubric}
        self.leaves = [criterion for criterion in rubric if criterion.leaf]
        self.folded: set[CriterionId] = set()
        self.current: Criterion | None = None
        """None once the expert has passed the last criterion, so that a stray key changes nothing."""
        self.rows = list(rubric)
        self._kept: set[CriterionId] | None = None
        self._order = {criterion.id: n for n, criterion in enumerate(rubric)}

    def ancestors(self, criterion: Criterion) -> list[Criterion]:
        found = []
        while criterion.parent is not None:
            criterion = self.by_id[criterion.parent]
            found.append(criterion)
        return found

    def leaves_under(self, branch: Criterion) -> list[Criterion]:
        found = []
        for criterion in self.rubric[self._order[branch.id] + 1 :]:
            if criterion.depth <= branch.depth:
                break
            if criterion.leaf:
                found.append(criterion)
        return found

    def keep(self, wanted: Callable[[Criterion], bool] | None) -> None:
        """Show only these leaves and their branches. It is judged once, so that a row stays when it is marked."""
        self._kept = None
        if wanted:
            self._kept = {one.id for leaf in filter(wanted, self.leaves) for one in (leaf, *self.ancestors(leaf))}
        self._list()

    def kept_leaves(self) -> list[Criterion]:
        return [leaf for leaf in self.leaves if self._kept is None or leaf.id in self._kept]

    def _list(self) -> None:
        self.rows, hidden_below = [], None
        for criterion in self.rubric:
            if hidden_below is not None and criterion.depth > hidden_below:
                continue
            if self._kept is None or criterion.id in self._kept:
                self.rows.append(criterion)
            hidden_below = criterion.depth if criterion.id in self.folded else None

    def go(self, criterion: Criterion | None) -> None:
        """Make a criterion current, showing it if it was folded or filtered away."""
        self.current = criterion
        if criterion is None:
            return
        above = {one.id for one in self.ancestors(criterion)}
        if above & self.folded or (self._kept is not None and criterion.id not in self._kept):
            self.folded -= above
            self._kept = None if self._kept is None else self._kept | above | {criterion.id}
            self._list()

    def step(self, by: int) -> None:
        if self.rows and (self.current or by < 0):
            at = self.rows.index(self.current) if self.current else len(self.rows)
            self.current = self.rows[min(max(at + by, 0), len(self.rows) - 1)]

    def leaf_after(self, criterion: Criterion) -> Criterion | None:
        after = self._order[criterion.id]
        return next((leaf for leaf in self.kept_leaves() if self._order[leaf.id] > after), None)

    def fold(self, criterion: Criterion, shut: bool) -> None:
        """Folding a leaf, or a branch that is folded already, folds the branch above it."""
        if shut and (criterion.leaf or criterion.id in self.folded):
            if criterion.parent is None:
                return
            criterion = self.by_id[criterion.parent]
        (self.folded.add if shut else self.folded.discard)(criterion.id)
        self.current = criterion
        self._list()
