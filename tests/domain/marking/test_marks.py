from itertools import permutations

from onemb_desktop.domain.marking.marks import Entry, standing
from onemb_desktop.domain.terms import Answer

YES, NO = Answer.YES, Answer.NO


def test_the_entry_that_nothing_replaces_stands_in_any_order():
    log = [Entry(9, YES), Entry(5, NO, replaces=(9,)), Entry(1, Answer.UNSURE, replaces=(5,))]
    assert {standing(order).answer for order in permutations(log)} == {Answer.UNSURE}


def test_differing_heads_read_unsure_and_are_a_conflict():
    found = standing([Entry(1, YES), Entry(2, NO)])
    assert (found.answer, found.conflict) == (Answer.UNSURE, True)
    assert not standing([Entry(1, YES), Entry(2, YES)]).conflict


def test_unscored_never_replaces_a_verdict():
    assert standing([Entry(1, YES), Entry(2, Answer.UNSCORED, replaces=(1,))]).answer is YES
    assert standing([Entry(1, Answer.UNSCORED), Entry(2, NO, replaces=(1,))]).answer is NO


def test_a_withdrawn_entry_is_ignored_but_still_links_the_chain():
    log = [Entry(1, YES), Entry(2, NO, replaces=(1,), withdrawn=True)]
    assert standing(log).id == 1
    assert standing([*log, Entry(3, NO, replaces=(2,))]) == Entry(3, NO, replaces=(2,))


def test_the_last_blind_answer_outlasts_a_later_change():
    log = [Entry(1, YES), Entry(2, NO, blind=False, replaces=(1,))]
    assert (standing(log).answer, standing(log, blind=True).answer) == (NO, YES)
