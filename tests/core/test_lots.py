import hashlib
from collections import Counter

from wrcdesk.core.facts import Facts
from wrcdesk.core.lots import Lot, Stream, draw_lot, lot_faults, record_lot


def test_the_stream_is_sha256_of_seed_purpose_and_block_as_documented():
    digests = b"".join(hashlib.sha256(f"東\nseats\n{n}".encode()).digest() for n in range(3))
    words = [int.from_bytes(digests[at : at + 8]) for at in range(0, 96, 8)]
    pool = list(range(1, 13))
    expected = [pool.pop(word % len(pool)) for word in words]
    assert Stream("東", "seats").take(range(1, 13)) == expected


def test_every_order_of_three_is_equally_likely():
    orders = Counter(tuple(Stream(str(seed), "tie").take("abc")) for seed in range(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 6
    assert chi_squared < 20.5  # five degrees of freedom, p = 0.001


def test_a_drawn_lot_replays_and_a_tampered_one_does_not():
    facts, outcome = draw_lot(Facts(), "seats", "seed", [1, 2, 3, 4], takers=[7, 8])
    assert not list(lot_faults(facts))
    swapped = facts[Lot][1]._replace(outcome=f"{outcome[1]} {outcome[0]}")
    assert "Lot 1" in next(lot_faults(facts.put(swapped)))


def test_a_lot_by_hand_must_come_from_its_pool():
    assert not list(lot_faults(record_lot(Facts(), "toss", [4, 9], [9, 4])))
    assert list(lot_faults(record_lot(Facts(), "toss", [4, 9], [9, 5])))
