"""A schedule under search: who has met whom, and what exchanging two chairs would cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, permutations

from wrcdesk.seating.aims import Prices, price_rows
from wrcdesk.seating.members import Member, Round
from wrcdesk.seating.numbering import pinned_places
from wrcdesk.seating.team_pairs import Pair, TeamPairs, shifts_of

NEVER = 1 << 130
OUT = -1
"""Where a player is who has no table in a round."""
_ENOUGH_TABLES = 12


class Board:
    """Players are indexes into `members`. Meetings are sparse, so it grows with the field."""

    def __init__(
        self,
        members: Sequence[Member],
        rounds: list[Round],
        prices: Prices,
        history: Iterable[Sequence[int]] = (),
        homes: Sequence[Sequence[int]] = (),
        most: int = 0,
    ) -> None:
        """`history` is tables that cannot change. `homes` is each player's table, by round, in the
        schedule that was handed out. No pair is to meet over `most` times: by default, the least
        that counting allows."""
        self.members, self.rounds, self.prices = members, rounds, prices
        self.homes = homes or [[-1] * len(members)] * len(rounds)
        self.kind, rows = price_rows(members, prices)
        self.row = [rows[kind] for kind in self.kind]
        self.met: list[dict[int, int]] = [{} for _ in members]
        self.where = [[OUT] * len(members) for _ in rounds]
        self._count(history)
        before = self.most_met()
        self._count(chain(*rounds))
        evenly = max(-(-sum(each.values()) // (len(members) - 1)) for each in self.met)
        self.most = most or max(2, before, evenly)
        self._longest = before + len(rounds)
        self._true_tolls = self._tolls = self._tolled(prices.repeat, prices.too_often)
        for where, tables in zip(self.where, rounds):
            for t, table in enumerate(tables):
                for p in table:
                    where[p] = t
        self.cost = 0
        """At the true prices, counted from the schedule that it began with."""
        self.teams: TeamPairs | None = None
        self._guided_by = 0
        self._strain = [[0] * len(members) for _ in rounds]

    def _count(self, tables: Iterable[Sequence[int]]) -> None:
        for table in tables:
            for p, q in permutations(table, 2):
                self.met[p][q] = self.met[p].get(q, 0) + 1

    def mind_teams(self, history: Iterable[Sequence[int]]) -> TeamPairs:
        """From now on, exchanges mind how often each two teams meet."""
        tables = chain(history, *self.rounds)
        self.teams = TeamPairs([self.members[p].team for p in table] for table in tables)
        return self.teams

    def most_met(self) -> int:
        return max((max(each.values()) for each in self.met if each), default=0)

    def _tolled(self, repeat: int, too_often: int) -> list[int]:
        """For one more meeting, by the times that a pair has met. Each repeat is a quarter dearer
        than the last, so that they are few first, and then even."""
        return [
            times and repeat // 4 * (3 + times) + too_often * max(times + 1 - self.most, 0)
            for times in range(self._longest + 1)
        ]

    def guide(self, repeat_price: int) -> None:
        """Let `best_swap` take this for the price of a repeat. A low one lets a search pass
        through schedules with repeats on its way to a better one without."""
        if self._guided_by == repeat_price:
            return
        self._guided_by, self._tolls = repeat_price, self._tolled(repeat_price, repeat_price)
        for r, tables in enumerate(self.rounds):
            for t in range(len(tables)):
                self._weigh(r, t)

    def _weigh(self, r: int, t: int) -> None:
        """What each player at this table would save by leaving it."""
        table, strain, home = self.rounds[r][t], self._strain[r], self.homes[r]
        for p in table:
            strain[p] = self.prices.change if home[p] != t else 0
        for p, q in combinations(table, 2):
            price = self.row[p][self.kind[q]] + self._tolls[self.met[p][q] - 1]
            strain[p] += price
            strain[q] += price

    def best_swap(self, r: int, p: int, start: int, barred: set[int], good: int) -> tuple[int, int]:
        """The cheapest partner for p in round r, after the guided cost. It looks from table
        `start` on, and stops early once it has seen enough and has one that is `good`."""
        tables, strain, home, kind = self.rounds[r], self._strain[r], self.homes[r], self.kind
        a, toll, change = self.where[r][p], self._tolls, self.prices.change
        x, y, z = (mate for mate in tables[a] if mate != p)
        met_p, met_x, met_y, met_z = (self.met[each].get for each in (p, x, y, z))
        row_p, row_x, row_y, row_z = (self.row[each] for each in (p, x, y, z))
        best, partner, good = NEVER, -1, good + strain[p]
        teams = self.teams
        to_gain = teams.cost * self.prices.team_pair if teams else 0
        worth, enough = best, _ENOUGH_TABLES // 4 if to_gain else _ENOUGH_TABLES
        for seen in range(len(tables)):
            if best <= good and seen >= enough:
                break
            b = (start + seen) % len(tables)
            if b == a:
                continue
            table = tables[b]
            fees = [toll[met_p(q, 0)] + row_p[kind[q]] for q in table]
            all_fees = sum(fees) + (change if home[p] != b else 0)
            for q, fee in zip(table, fees):
                cost = all_fees - fee - strain[q]
                if cost < worth:
                    k = kind[q]
                    cost += toll[met_x(q, 0)] + toll[met_y(q, 0)] + toll[met_z(q, 0)]
                    cost += row_x[k] + row_y[k] + row_z[k] + (change if home[q] != a else 0)
                    if cost < worth and q not in barred:
                        if teams:
                            cost += teams.price(self._shifts(r, p, q)) * self.prices.team_pair
                        if cost < best:
                            best, partner, worth = cost, q, cost + to_gain
        return best - strain[p], partner

    def price_of_swap(self, r: int, p: int, q: int) -> int:
        """At the true prices. The two must sit at different tables."""
        tables, where, home, kind = self.rounds[r], self.where[r], self.homes[r], self.kind
        toll, price = self._true_tolls, 0
        for leaver, comer in ((p, q), (q, p)):
            t = where[leaver]
            price += self.prices.change * ((home[comer] != t) - (home[leaver] != t))
            for mate in tables[t]:
                if mate != leaver:
                    met, row = self.met[mate], self.row[mate]
                    price += toll[met.get(comer, 0)] - toll[met[leaver] - 1]
                    price += row[kind[comer]] - row[kind[leaver]]
        if self.teams:
            price += self.teams.price(self._shifts(r, p, q)) * self.prices.team_pair
        return price

    def _shifts(self, r: int, p: int, q: int) -> dict[Pair, int]:
        members, tables, where = self.members, self.rounds[r], self.where[r]
        mates, others = ([members[x].team for x in tables[where[y]] if x != y] for y in (p, q))
        return shifts_of(members[p].team, mates, members[q].team, others)

    def swap(self, r: int, p: int, q: int) -> list[tuple[int, int]]:
        """Exchange two chairs. Gives each round and table whose cost that altered."""
        self.cost += self.price_of_swap(r, p, q)
        tables, where, met = self.rounds[r], self.where[r], self.met
        a, b = where[p], where[q]
        teams = self.teams.shift(self._shifts(r, p, q)) if self.teams else ()
        met_elsewhere = []
        for t, leaver, comer in ((a, p, q), (b, q, p)):
            for mate in tables[t]:
                if mate == leaver:
                    continue
                if met[mate][leaver] == 1:
                    del met[mate][leaver], met[leaver][mate]
                else:
                    met[mate][leaver] = met[leaver][mate] = met[mate][leaver] - 1
                    met_elsewhere.append((mate, leaver))
                if comer in met[mate]:
                    met_elsewhere.append((mate, comer))
                met[mate][comer] = met[comer][mate] = met[mate].get(comer, 0) + 1
            tables[t][tables[t].index(leaver)] = comer
        where[p], where[q] = b, a
        altered = {(r, a): None, (r, b): None}
        for x, y in met_elsewhere:
            altered |= {
                (s, at[x]): None for s, at in enumerate(self.where) if at[x] == at[y] != OUT
            }
        for s, t in altered:
            self._weigh(s, t)
        for x, member in enumerate(self.members) if teams else ():
            if member.team in teams:
                altered |= {(s, at[x]): None for s, at in enumerate(self.where) if at[x] != OUT}
        return list(altered)

    def restore(self, rounds: Sequence[Round]) -> None:
        for r, tables in enumerate(rounds):
            for t, table in enumerate(tables):
                comers = [p for p in table if self.where[r][p] != t]
                for p, q in zip(comers, [q for q in self.rounds[r][t] if q not in table]):
                    self.swap(r, p, q)


class Spread:
    """How many of each label a table has when the labels are spread as evenly as they can be."""

    def __init__(self, labels: Sequence[str], tables: int) -> None:
        sizes = Counter(filter(None, labels))
        self._labels = labels
        self._most = {label: -(-size // tables) for label, size in sizes.items()} | {"": 4}
        self._least = [(label, size // tables) for label, size in sizes.items() if size >= tables]

    def misplaced(self, table: Sequence[int]) -> list[int]:
        """Those of whom one has to leave this table for an even spread."""
        labels = [self._labels[p] for p in table]
        for label in labels:
            if labels.count(label) > self._most[label]:
                return [p for p, other in zip(table, labels) if other == label]
        for label, least in self._least:
            if labels.count(label) < least:
                return [p for p, other in zip(table, labels) if other != label]
        return []


def with_pins_honoured(members: Sequence[Member], tables: Round) -> Round:
    """Renumber tables, which parts nobody; only two pinned players at one table must part.
    If a pinned player's table is not in use, they get the last that is free."""
    tables, seated = [list(table) for table in tables], set(chain(*tables))
    pins = {p: member.pinned for p, member in enumerate(members) if member.pinned and p in seated}
    for p, at in sorted(pinned_places(pins, len(tables)).items()):
        if p in (wanted := tables[at]):
            continue
        present = next(table for table in tables if p in table)
        if any(members[q].pinned for q in present if q != p):
            chair = min(range(4), key=lambda chair: members[wanted[chair]].pinned)
            present[present.index(p)], wanted[chair] = wanted[chair], p
        else:
            present[:], wanted[:] = wanted[:], present[:]
    return tables
