import pickle

from wrcdesk.core.facts import Change, Facts, derived
from wrcdesk.core.lots import Lot
from wrcdesk.core.settings import Setting

A, B, LOT = Setting("a", "1"), Setting("b", "2"), Lot(1, "toss", None, "1 2", "2 1")


def test_rows_iterate_in_key_order_however_they_were_put():
    assert list(Facts().put(B).put(A)[Setting].values()) == [A, B]


def test_changes_name_what_was_added_altered_and_removed():
    before = Facts().put(A, B)
    after = before.remove(A).put(Setting("b", "3"), LOT)
    changes = list(before.changes_to(after))
    assert set(changes) == {
        Change(Setting, A, None),
        Change(Setting, B, Setting("b", "3")),
        Change(Lot, None, LOT),
    }
    assert before.changed(changes) == after != before


def test_a_derived_value_lasts_until_a_table_that_it_read_changes_even_indirectly():
    calls = []

    @derived
    def keys(facts):
        return list(facts[Setting])

    @derived
    def how_many(facts):
        calls.append(1)
        return len(keys(facts))

    facts = Facts().put(A)
    keys(facts)
    assert (how_many(facts), how_many(facts.put(LOT)), len(calls)) == (1, 1, 1)
    assert (how_many(facts.put(B)), len(calls)) == (2, 2)


def test_a_snapshot_can_be_sent_to_another_process():
    facts = Facts().put(A, LOT)
    assert pickle.loads(pickle.dumps(facts)) == facts
