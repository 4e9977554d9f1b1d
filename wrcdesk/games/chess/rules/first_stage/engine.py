"""All that gacrux does for us: the Dutch system, Berger's tables, tie-breaks and rating tables.

A player here is a pairing number, from 1, and 0 is nobody. Nothing else imports gacrux, and only
these functions load it, which the window calls in other processes.
"""

from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from wrcdesk.seating.progress import report

Pair = tuple[int, int]
"""White and Black."""
Value = Decimal | int | None
_RESULTS = {"1": "W", "=": "D", "0": "L", "U": "P", "+": "W", "F": "W", "H": "D"}


class Entrant(NamedTuple):
    rating: int | None
    rounds: tuple[tuple[int, str, str], ...]
    """Opponent, colour and mark, as in a TRF."""


class Tournament(NamedTuple):
    entrants: tuple[Entrant, ...]
    rounds: int
    """When all are played."""
    bye_halves: int
    is_swiss: bool


def _games(tournament: Tournament) -> list[dict[str, Any]]:
    def side(player: int, at: int) -> dict[str, Any]:
        mark = tournament.entrants[player - 1].rounds[at][2]
        return {"cid": player, "result": _RESULTS.get(mark, "Z")}

    return [
        {
            "round": at + 1,
            "played": mark in "1=0U",
            "white": side(player, at),
            "black": side(opponent, at) if opponent else None,
        }
        for player, entrant in enumerate(tournament.entrants, start=1)
        for at, (opponent, colour, mark) in enumerate(entrant.rounds)
        if colour != "b"
    ]


def _as_gacrux_has_it(tournament: Tournament, absent: Collection[int] = ()) -> dict[str, Any]:
    halves = {"W": 2, "D": 1, "L": 0, "Z": 0, "P": tournament.bye_halves}
    return {
        "tournamentType": "Tournament",
        "teamTournament": False,
        "numRounds": tournament.rounds,
        "currentRound": len(tournament.entrants[0].rounds),
        "scoreSystem": {"game": {key: Decimal(n) / 2 for key, n in halves.items()}},
        "competitors": [
            {"cid": n, "present": n not in absent, "rating": {"rating": e.rating}, "random": n}
            for n, e in enumerate(tournament.entrants, start=1)
        ],
        "gameList": _games(tournament),
    }


def dutch_pairs(tournament: Tournament, absent: Collection[int], top_is_white: bool) -> list[Pair]:
    """The next round by board, with any bye last. Empty if the rules allow no pairing."""
    # The window moves a search into another process at its first report.
    report(0)
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    class Reporting(pairing_dutch):  # type: ignore[misc]
        def pair_bracket(self, level: int, unpaired: Sequence[object], *more: object) -> Any:
            report(1 - 0.8 * len(unpaired) / (len(tournament.entrants) + 1))
            return super().pair_bracket(level, unpaired, *more)

    given = _as_gacrux_has_it(tournament, absent)
    given["topColor"] = "w" if top_is_white else "b"
    pairing = Reporting(given, given["currentRound"] + 1, {"experimental": [], "verbose": 0})
    try:
        pairs = [pair for bracket in pairing.compute_pairing(False) for pair in bracket["pairs"]]
    except GacruxNoLegalPairing:
        return []
    return [(pair["w"], pair["b"]) for pair in sorted(pairs, key=lambda pair: pair["board"])]


def berger_rounds(players: int) -> list[list[Pair]]:
    """One cycle, by board. Of an odd number, one meets the number after the last."""
    from gacrux.berger import bergertables

    rounds = bergertables(players)["pairing"].values()
    return [[(by[n]["white"], by[n]["black"]) for n in sorted(by)] for by in rounds]


def ranks(tournament: Tournament, tie_breaks: Sequence[str]) -> list[tuple[int, tuple[Value, ...]]]:
    """For each player the rank, and the value of each tie-break."""
    from gacrux.tiebreak import tiebreak

    given = _as_gacrux_has_it(tournament)
    kind = {"swiss" if tournament.is_swiss else "pre_determined": True}
    found = tiebreak(given, given["currentRound"], kind).compute_tiebreaks(
        given, {"tiebreak": ["PTS", *tie_breaks], "check": False}
    )
    return [(each["rank"], tuple(each["tiebreakScore"][1:])) for each in found["competitors"]]


def performances(
    players: Sequence[tuple[int, Sequence[int], Sequence[int]]],
) -> list[tuple[int, Decimal]]:
    """From each one's half points, their opponents' ratings and their leads over those: the
    performance, and the points that they were expected to make."""
    from gacrux.rating import ComputeSumExpectedScore, ComputeTournamentPerformanceRating

    return [
        (
            ComputeTournamentPerformanceRating(Decimal(halves) / 2, ratings),
            Decimal(ComputeSumExpectedScore(0, [-lead for lead in leads])),
        )
        for halves, ratings, leads in players
    ]
