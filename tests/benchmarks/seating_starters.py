"""Finds the base rounds that wrcdesk/seating/designs.py stores.

python -m tests.benchmarks.seating_starters
"""

import random

from wrcdesk.seating.designs import STARTERS, sums


def base_round(tables, moduli, rng):
    """Tables whose shifts through the group repeat no pair, by randomised depth-first search.

    Players form three orbits of the group; the rest are fixed and never meet each other.
    """
    add = sums(moduli)
    order = len(add)
    moving, fixed = 3 * order, 4 * tables - 3 * order

    def orbit_of_pair(p, q):
        p, q = sorted((p, q))
        if q >= moving:
            return p // order, q
        step, back = add[p % order].index(q % order), add[q % order].index(p % order)
        return p // order, q // order, min(step, back) if p // order == q // order else step

    orbit = {(p, q): orbit_of_pair(p, q) for p in range(moving) for q in range(moving + fixed)}

    # A pair half-way round the group would meet again under that very shift.
    halves = {(o, o, x) for o in range(3) for x in range(1, order) if add[x][x] == 0}

    def extend(seated, table, left, used, budget):
        if len(table) == 4:
            seated, table = [*seated, table], []
        if not left:
            return seated
        if not table:
            if len(seated) < fixed:
                return extend(seated, [moving + len(seated)], left, used, budget)
            return extend(seated, left[:1], left[1:], used, budget)
        for p in left:
            if len(table) > 1 and p < table[-1]:
                continue
            pairs = {orbit[p, mate] for mate in table}
            if len(pairs) == len(table) and pairs.isdisjoint(used) and next(budget, 0):
                rest = [other for other in left if other != p]
                if found := extend(seated, [*table, p], rest, used | pairs, budget):
                    return found
        return None

    while True:
        players = rng.sample(range(moving), moving)
        if found := extend([], [], players, halves, iter(range(1, 3000))):
            return found


if __name__ == "__main__":
    for tables, (moduli, _) in STARTERS.items():
        found = base_round(tables, moduli, random.Random(1))
        print(f'{tables}: ({moduli}, "{" ".join(str(p) for t in found for p in t)}"),', flush=True)
