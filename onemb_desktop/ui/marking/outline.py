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
        """The criteria that are neither folded nor filtered away."""
        self._kept: set[CriterionId] | None = None
        """What the filter lets through; None when there is no filter."""
        self._order = {criterion.id: position for position, criterion in enumerate(rubric)}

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
        """Show only the wanted leaves and their branches. Each is tested once, so a row stays when it is marked."""
        self._kept = None
        if wanted:
            self._kept = set()
            for leaf in filter(wanted, self.leaves):
                self._kept.add(leaf.id)
                self._kept.update(branch.id for branch in self.ancestors(leaf))
        self._list_rows()

    def _is_kept(self, criterion: Criterion) -> bool:
        return self._kept is None or criterion.id in self._kept

    def kept_leaves(self) -> list[Criterion]:
        return [leaf for leaf in self.leaves if self._is_kept(leaf)]

    def _list_rows(self) -> None:
        self.rows = []
        folded_depth = None
        for criterion in self.rubric:
            if folded_depth is not None and criterion.depth > folded_depth:
                continue
            if self._is_kept(criterion):
                self.rows.append(criterion)
            folded_depth = criterion.depth if criterion.id in self.folded else None

    def go(self, criterion: Criterion | None) -> None:
        """Make a criterion current, showing it if it was folded or filtered away."""
        self.current = criterion
        if criterion is None:
            return
        branches = {branch.id for branch in self.ancestors(criterion)}
        if self._is_kept(criterion) and not branches & self.folded:
            return
        self.folded -= branches
        if self._kept is not None:
            self._kept |= branches | {criterion.id}
        self._list_rows()

    @property
    def current_leaf(self) -> Criterion | None:
        """The current criterion, unless it is a branch."""
        return self.current if self.current and self.current.leaf else None

    def step(self, by: int) -> None:
        """Move down or up the rows, and stop at the ends. From past the last row, only up moves."""
        if not self.rows or (self.current is None and by >= 0):
            return
        position = self.rows.index(self.current) if self.current else len(self.rows)
        self.current = self.rows[min(max(position + by, 0), len(self.rows) - 1)]

    def step_over_leaves(self, by: int) -> None:
        """Move as `step` does, but among the leaves, whether or not their branches are folded."""
        leaves = self.kept_leaves()
        if not leaves or (self.current is None and by >= 0):
            return
        position = leaves.index(self.current) if self.current in leaves else len(leaves)
        self.go(leaves[min(max(position + by, 0), len(leaves) - 1)])

    def number_of(self, criterion: Criterion) -> int:
        return self._order[criterion.id] + 1

    def fold(self, criterion: Criterion) -> None:
        """Fold a branch. For a leaf, or a branch that is folded already, fold the branch above it."""
        if criterion.leaf or criterion.id in self.folded:
            if criterion.parent is None:
                return
            criterion = self.by_id[criterion.parent]
        self.folded.add(criterion.id)
        self.current = criterion
        self._list_rows()

    def unfold(self, criterion: Criterion) -> None:
        self.folded.discard(criterion.id)
        self.current = criterion
        self._list_rows()
