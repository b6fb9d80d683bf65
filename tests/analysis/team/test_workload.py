from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.analysis.team.workload import WorkItem, share_out


@given(
    tasks_and_efforts=st.lists(st.tuples(st.integers(0, 9), st.integers(1, 30)), min_size=1, max_size=80),
    experts=st.integers(1, 6),
    overlap=st.integers(1, 3),
    dice=st.randoms(),
)
def test_work_is_shared_evenly_with_the_overlap_asked_for(tasks_and_efforts, experts, overlap, dice):
    loads = dict.fromkeys(range(experts), 0.0)
    items = [
        WorkItem(id_, task, effort, eligible=frozenset(loads), experts_wanted=overlap)
        for id_, (task, effort) in enumerate(tasks_and_efforts)
    ]
    ids_by_expert = share_out(items, loads, dice)

    experts_per_item = Counter(id_ for ids in ids_by_expert.values() for id_ in set(ids))
    assert experts_per_item == {item.id: min(overlap, experts) for item in items}
    fair_share = sum(item.effort for item in items) * overlap / experts
    largest_bundle = max(fair_share / 4, *(item.effort for item in items))
    assert max(loads.values()) - min(loads.values()) <= 2 * largest_bundle
