"""Plays Swiss events and counts their rounds. It shares no code with the search."""

import random
from collections import Counter
from itertools import combinations
from typing import NamedTuple


class Marks(NamedTuple):
    """In order of priority, so that the smaller of two is the better."""

    meetings: int
    """Each costs the pair's earlier ones, and straight after the last, the most of any pair too."""
    widest: int
    spread: int


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


def marks(ranked, history, latest, tables):
    assert sorted(p for table in tables for p in table) == sorted(ranked)
    assert all(len(table) == 4 for table in tables)
    rank = {player: place for place, player in enumerate(ranked)}
    met = Counter(pair for pair in pairs(history) if pair[0] in rank and pair[1] in rank)
    again = len(set(pairs(tables)) & set(pairs(latest))) * max(met.values(), default=0)
    spreads = [max(map(rank.get, table)) - min(map(rank.get, table)) for table in tables]
    return Marks(sum(met[pair] for pair in pairs(tables)) + again, max(spreads), sum(spreads))


def narrowest_without_repeats(ranked, history):
    """The least spread that the widest table can have, by trying every seating. None if every
    seating has a repeat."""
    met = set(pairs(history))
    new = [
        frozenset(ranks)
        for ranks in combinations(range(len(ranked)), 4)
        if met.isdisjoint(combinations(sorted(ranked[p] for p in ranks), 2))
    ]

    def can_seat(waiting, tables):
        if not waiting:
            return True
        choices = Counter(p for table in tables for p in table)
        hardest = min(waiting, key=choices.__getitem__)
        return any(
            can_seat(waiting - table, [other for other in tables if table.isdisjoint(other)])
            for table in tables
            if hardest in table
        )

    for widest in range(3, len(ranked)):
        if can_seat(set(range(len(ranked))), [t for t in new if max(t) - min(t) <= widest]):
            return widest
    return None


def every_seating(players):
    if not players:
        yield []
        return
    for mates in combinations(players[1:], 3):
        for others in every_seating([p for p in players[1:] if p not in mates]):
            yield [[players[0], *mates], *others]


def event(players, rounds, seed, seat):
    """Each round's standings, history, round before and tables, which `seat` makes of those three.
    Scores vary by 12,000 about the table's mean, and the uma is 15 and 5."""
    rng, history, tables = random.Random(seed), [], []
    points = {player: rng.random() / 1000 for player in range(1, players + 1)}
    for _ in range(rounds):
        ranked = sorted(points, key=points.get, reverse=True)
        state = ranked, history, tables
        tables = seat(*state)
        yield *state, tables
        for table in tables:
            scores = sorted(rng.gauss(0, 12) for _ in table)
            for player, score, uma in zip(rng.sample(sorted(table), 4), scores, (-15, -5, 5, 15)):
                points[player] += score - sum(scores) / 4 + uma
        history = [*history, *tables]
