from collections import Counter
from functools import cache
from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from wrcdesk.seating.members import Member
from wrcdesk.seating.rotation import rotation_repeats, table_of
from wrcdesk.seating.slots import allot_slots

SLOTS = (1, 2, 3, 4)


def across(members, slots, label):
    return sum(
        "" != label(a) == label(b) and slots[a.number] != slots[b.number]
        for a, b in combinations(members, 2)
    )


def best_by_trying_everything(sizes, placed, room):
    @cache
    def best(group, free):
        if group == len(sizes):
            return 0
        options = []
        for shares in product(*(range(min(places, sizes[group]) + 1) for places in free)):
            if sum(shares) == sizes[group]:
                whole = [n + placed[str(group), slot] for slot, n in zip(SLOTS, shares)]
                rest = best(group + 1, tuple(a - b for a, b in zip(free, shares)))
                options.append(sum(a * b for a, b in combinations(whole, 2)) + rest)
        return min(options)

    return best(0, room)


@st.composite
def part_drawn_fields(draw):
    tables, groups = draw(st.integers(1, 6)), draw(st.integers(1, 7))
    labels = draw(st.lists(st.integers(0, groups - 1), min_size=4 * tables, max_size=4 * tables))
    members = [Member(n, str(label), "ab"[label % 2]) for n, label in enumerate(labels)]
    places = draw(st.permutations(SLOTS * tables))[: draw(st.sampled_from([0, 0, 1, 3, 4]))]
    return members, dict(zip(members, places)), tables, groups


@given(part_drawn_fields())
def test_no_packing_has_fewer_compatriots_in_different_slots(case):
    members, placed, tables, groups = case
    waiting = [member for member in members if member not in placed]
    room = {slot: tables - list(placed.values()).count(slot) for slot in SLOTS}
    slots = allot_slots(waiting, room, placed) | {m.number: slot for m, slot in placed.items()}
    assert Counter(slots.values()) == dict.fromkeys(SLOTS, tables)
    sizes = [sum(member.group == str(group) for member in waiting) for group in range(groups)]
    already = Counter((member.group, slot) for member, slot in placed.items())
    best = best_by_trying_everything(sizes, already, tuple(room.values()))
    assert across(members, slots, lambda member: member.group) == best


def field(*groups):
    rows = [row for size, *row in groups for _ in range(size)]
    return [Member(number, *row) for number, row in enumerate(rows)]


def allotted(members):
    return allot_slots(members, dict.fromkeys(SLOTS, len(members) // 4), {})


def test_a_perfect_packing_is_found_where_largest_first_would_split_a_group():
    members = field(*((size, str(n)) for n, size in enumerate([5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2])))
    assert across(members, allotted(members), lambda member: member.group) == 0


def test_regions_stay_together_where_that_costs_nothing():
    sizes = [(5, 3), (4, 4), (4, 2, 2), (3, 3, 1, 1)]
    members = field(
        *((size, f"{r}.{n}", str(r)) for r, each in enumerate(sizes) for n, size in enumerate(each))
    )
    slots = allotted(members)
    assert across(members, slots, lambda member: member.group) == 0
    assert across(members, slots, lambda member: member.region) == 0


def test_a_country_that_must_spill_is_split_between_its_organizations():
    members = [Member(n, "Japan", "Asia", "abcd"[n % 4]) for n in range(24)]
    assert across(members, allotted(members), lambda member: member.organization) == 0


def test_the_regulations_example_moves_slot_2_from_table_10_to_12_and_14():
    assert [table_of(10, 2, r, 40) for r in (1, 2, 3)] == [10, 12, 14]
    assert table_of(40, 1, 2, 40) == 1


def test_the_rotation_repeats_at_exactly_the_known_sizes():
    repeating = [t for t in range(1, 65) if rotation_repeats(t, 10, (1, 2, 3, 4))]
    assert repeating == [*range(1, 11), 12, 14, 15, 16, 18, 21, 24, 27]


@given(st.integers(1, 30), st.integers(1, 12), st.tuples(*[st.integers(-5, 9)] * 4))
def test_any_rotation_fills_every_table_and_repeats_as_often_as_foretold(tables, rounds, steps):
    met = Counter()
    for r in range(1, rounds + 1):
        chairs = {table: [] for table in range(1, tables + 1)}
        for slot, seat in product(SLOTS, range(1, tables + 1)):
            chairs[table_of(seat, steps[slot - 1], r, tables)].append((slot, seat))
        assert all([slot for slot, _ in table] == [*SLOTS] for table in chairs.values())
        met.update(pair for table in chairs.values() for pair in combinations(table, 2))
    assert rotation_repeats(tables, rounds, steps) == met.total() - len(met)
