"""Who meets whom in the next round, and why a round may have no pairing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from wrcdesk.core.elsewhere import HELPER
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.first_stage import engine
from wrcdesk.games.chess.rules.first_stage.engine import Pair
from wrcdesk.games.chess.rules.first_stage.outings import Outing, halves_before, outings
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes, pool_by_player, pools
from wrcdesk.games.chess.rules.first_stage.standings import tournament
from wrcdesk.games.chess.rules.paired import matches_of, number_of
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import gone, seeds
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.chess.rules.shapes import rounds_of_a_cycle

UNPAIRABLE = "pairing"
"""The field of a refusal that pairing by hand gets round."""


def to_be_paired(facts: Facts, code: str) -> list[int]:
    return [p for p in seeds(facts) if p not in gone(facts) and (code, p) not in facts[Bye]]


def swiss_pairs(facts: Facts, code: str, top_is_white: bool) -> list[Pair]:
    """Of players, by board. One who gets the bye meets 0."""
    players, present = list(seeds(facts)), to_be_paired(facts, code)
    if len(present) < 2:
        raise _unpairable(facts, code, tr("Fewer than two players are left for it."))
    absent = {seeds(facts)[player] for player in {*players} - {*present}}
    played = tournament(facts, players, number_of(code) - 1)
    if not (pairs := engine.dutch_pairs(played, absent, top_is_white)):
        raise _unpairable(facts, code, _why_not(facts, code, present))
    return [(players[white - 1], black and players[black - 1]) for white, black in pairs]


def _unpairable(facts: Facts, code: str, cause: str) -> Refusal:
    text = tr("{round} cannot be paired. {cause}", round=round_title(facts, code), cause=cause)
    return Refusal(
        joined(" ", [text, tr("Pair it by hand, or stop after the round before.")]), UNPAIRABLE
    )


def _earlier(facts: Facts, code: str, player: int) -> Sequence[Outing]:
    return outings(facts)[player][: number_of(code) - 1]


def _met_before(facts: Facts, code: str, player: int) -> list[int]:
    """At the board."""
    return [each.opponent for each in _earlier(facts, code, player) if each.mark in "1=0"]


def _has_had_a_free_point(facts: Facts, code: str, player: int) -> bool:
    return any(each.mark in "U+F" for each in _earlier(facts, code, player))


def _colours(facts: Facts, code: str, player: int) -> str:
    return "".join(each.colour for each in _earlier(facts, code, player) if each.mark in "1=0")


def _breaks_colours(colours: str) -> bool:
    return colours.endswith(("www", "bbb")) or abs(2 * colours.count("w") - len(colours)) > 2


def _why_not(facts: Facts, code: str, present: Sequence[int]) -> str:
    takers = [p for p in present if len(present) % 2 and not _has_had_a_free_point(facts, code, p)]
    if len(present) % 2 and not takers:
        return tr("One player must sit out, but each has had a point without playing.")
    spent = [p for p in present if {*present} <= {p, *_met_before(facts, code, p)}]
    if len(spent) > 1 or (spent and spent[0] not in takers):
        who = listed((facts[Player][player].name for player in spent), 4)
        return tr("No new opponent is left for: {who}.", who=who)
    return tr(
        "However the {n} players are paired, two would meet again, or somebody would get a second "
        "bye or too much of one colour.",
        n=len(present),
    )


def breaches(facts: Facts, code: str, pairs: Sequence[Pair]) -> Iterator[str]:
    """Of the rules that no pairing is to break. The arbiter may, when pairing by hand."""
    stage = first_stage(facts)
    for white, black in pairs:
        one, other = facts[Player][white].name, black and facts[Player][black].name
        if not black and stage.is_swiss and _has_had_a_free_point(facts, code, white):
            yield tr("{name} has had a point without playing already.", name=one)
        if _met_before(facts, code, white).count(black) >= stage.cycles:
            yield tr("{one} and {other} have met already.", one=one, other=other)
        for player, colour in ((white, "w"), (black, "b")) if black and stage.is_swiss else ():
            if _breaks_colours(_colours(facts, code, player) + colour):
                yield tr(
                    "{name} would have too much of one colour.", name=facts[Player][player].name
                )


@cache
def _berger_rounds(players: int) -> list[list[Pair]]:
    return HELPER.call(engine.berger_rounds, players)


def berger_schedule(players: Sequence[int], cycles: int) -> list[list[Pair]]:
    """Every round of one pool, in which the free player meets 0. Before a second cycle the last
    two rounds change places, as FIDE advises, so that nobody has one colour three times running."""
    numbered = (0, *players, 0)
    first = [[(numbered[w], numbered[b]) for w, b in each] for each in _berger_rounds(len(players))]
    second = [[(black, white) for white, black in each] for each in first]
    rounds = first if cycles == 1 else [*first[:-2], *reversed(first[-2:]), *second]
    return [[(white, black) if white else (black, 0) for white, black in each] for each in rounds]


def round_robin_pairs(facts: Facts, code: str) -> list[Pair]:
    """Of each pool, the first round of its table that it has not played: one that was imported may
    have taken them in another order."""
    earlier = (match for each in paired_codes(facts) for match in matches_of(facts, each))
    met, cycles = Counter(frozenset(match.players) for match in earlier), first_stage(facts).cycles
    pairs = []
    for players in pools(facts).values():
        length = rounds_of_a_cycle(len(players))
        if (cycle := (number_of(code) - 1) // length) >= cycles:
            continue
        rounds = berger_schedule(players, cycles)[cycle * length :][:length]
        fresh = (each for each in rounds if all(met[frozenset(p)] <= cycle for p in each if p[1]))
        if not (found := next(fresh, None)):
            raise _unpairable(facts, code, tr("The rounds so far do not follow Berger's table."))
        pairs += found
    return pairs


def in_board_order(facts: Facts, code: str, pairs: Sequence[Pair]) -> list[Pair]:
    """Where nothing else tells it: by pool, the higher score, both scores, and pairing number."""

    def order(pair: Pair) -> tuple[int, ...]:
        halves = [halves_before(facts, code, player) for player in pair if player]
        best = min(seeds(facts)[player] for player in pair if player)
        return pool_by_player(facts)[pair[0]], -max(halves), -sum(halves), best

    return sorted(pairs, key=order)
