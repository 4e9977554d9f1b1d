"""Who takes which place of a design. Exchanging whole programmes never adds a repeat."""

from collections.abc import Sequence
from itertools import permutations

from wrcdesk.seating.aims import Prices, price_rows
from wrcdesk.seating.board import NEVER
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round

_PROBES = 6
_TENURE = 4


def recast(
    members: Sequence[Member], rounds: Sequence[Round], floor: int, steps: int, dice: Dice
) -> list[Round]:
    """The same design with fewer costly meetings. It stops at `floor` own meetings."""
    prices, places = Prices(region=0), range(len(members))
    kind, rows = price_rows(members, prices)
    price = [[row[k] for k in range(len(rows))] for row in rows]
    # Dense, as only small fields are tight enough to need this.
    met = [[0] * len(members) for _ in places]
    for tables in rounds:
        for table in tables:
            for p, q in permutations(table, 2):
                met[p][q] += 1
    opponents = [[(q, met[p][q]) for q in places if met[p][q]] for p in places]
    # What a player of each kind would pay in each place.
    load = [[sum(n * row[kind[q]] for q, n in opponents[p]) for p in places] for row in price]
    holder, rested = list(places), [0] * len(members)
    cost = sum(load[kind[p]][p] for p in places) // 2
    best, best_holder = cost, list(holder)
    for step in range(steps):
        if best <= floor * prices.own:
            break
        paying = [p for p in places if load[kind[p]][p]]
        cheapest, move = NEVER, None
        for _ in range(_PROBES):
            p = paying[dice.below(len(paying))]
            a, start = kind[p], dice.below(len(members))
            mine, met_p = load[a], met[p]
            at_p = [each[p] - mine[p] for each in load]
            shared = [2 * price[a][b] - price[a][a] - price[b][b] for b in range(len(price))]
            for q in range(start - len(members), start):
                if (b := kind[q]) != a:
                    change = at_p[b] + mine[q] - load[b][q] + met_p[q] * shared[b]
                    if change < cheapest and (
                        max(rested[p], rested[q]) <= step or cost + change < best
                    ):
                        cheapest, move = change, (p, q)
            if cheapest <= 0:
                break
        if move is None:
            continue
        p, q = move
        for row, each in zip(price, load):
            if more := row[kind[q]] - row[kind[p]]:
                for other, times in opponents[p]:
                    each[other] += times * more
                for other, times in opponents[q]:
                    each[other] -= times * more
        kind[p], kind[q], holder[p], holder[q] = kind[q], kind[p], holder[q], holder[p]
        rested[p] = rested[q] = step + 2 + dice.below(_TENURE)
        cost += cheapest
        if cost < best:
            best, best_holder = cost, list(holder)
    return [[[best_holder[p] for p in table] for table in tables] for tables in rounds]
