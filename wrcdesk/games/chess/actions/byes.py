"""Rounds of a Swiss that a player asks to sit out."""

from collections.abc import Mapping
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed, tidy
from wrcdesk.games.chess.actions.pairing import pairs_of, told_bye, with_round
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.outings import outing
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes
from wrcdesk.games.chess.rules.paired import match_of_player, matches_of
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import gone, refuse_once_sealed
from wrcdesk.games.chess.rules.settings import first_stage


def checked_bye(facts: Facts, code: str, player: int) -> None:
    """Refuses if this player cannot sit out this round."""
    name, title = called(known_player(facts[Player], player)), round_title(facts, code)
    if not first_stage(facts).is_swiss:
        raise Refusal(tr("A round robin has no byes to ask for. A missed game is a forfeit."))
    if code not in first_stage_codes(facts):
        raise Refusal(tr("{round} is not a round of the Swiss.", round=title), "round")
    refuse_once_sealed(facts)
    if player in gone(facts):
        raise Refusal(tr("{name} has left the event.", name=name), "player")
    if (match := match_of_player(facts, code).get(player)) and match.lower:
        text = tr("{round} is paired, and {name} is on board {n}. Change the pairing by hand.")
        raise Refusal(text.format(round=title, name=name, n=match.match_no), "round")


@dataclass(frozen=True)
class SetByes:
    wishes: Mapping[tuple[str, int], int | None]
    """Half points by round and player. None takes a wish back."""
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        after, told, queries = facts, [], []
        for (code, player), halves in self.wishes.items():
            checked_bye(facts, code, player)
            title, name = round_title(facts, code), facts[Player][player].name
            if halves is None and matches_of(facts, code):
                text = tr("{round} is paired. To let {name} play, change the pairing by hand.")
                raise Refusal(text.format(round=title, name=name), "round")
            bye, before = Bye(code, player, halves or 0), after
            after = after.remove(bye) if halves is None else after.put(bye)
            if after[Bye] == before[Bye]:
                continue
            if pairs := pairs_of(after, code):
                after = with_round(after, code, [*dict.fromkeys([*pairs, (player, 0)])], "")
                if outing(facts, code, player).mark == "U":
                    text = tr("{round}: {name} has the pairing's bye.", round=title, name=name)
                    queries.append(Query(text))
            plays = tr("{name} plays after all", name=name)
            told.append(joined(": ", [title, plays if halves is None else told_bye(facts, bye)]))
        return Outcome(after, listed(told), tidy(self.reason), queries=tuple(queries))
