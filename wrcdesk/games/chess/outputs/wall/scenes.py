"""The scenes of a chess event. Groups move on one by one, so several rounds may be in play."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wrcdesk.content.table import Lazy
from wrcdesk.content.wall import (
    Card,
    Cards,
    Ceremony,
    Content,
    Drawn,
    Entry,
    Groups,
    Listing,
    Message,
    Podium,
    entry_reader,
)
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.chess.outputs.secrecy import results
from wrcdesk.games.chess.rules.draw import PLACE_CATEGORIES
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.ladder import mark
from wrcdesk.games.chess.rules.matches import State, is_annulled
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import (
    all_groups,
    current_round,
    open_matches,
    qualifiers,
    undrawn_groups,
)
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import (
    board_of,
    boards,
    round_codes,
    round_title,
    seeds_in,
    short_round,
)
from wrcdesk.games.chess.rules.rows import Match, MatchKey
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import has_knockout, settings
from wrcdesk.games.chess.rules.slips import disputed_matches
from wrcdesk.games.chess.rules.tree import QF, THIRD_PLACE, group_title, opening_matches, tree
from wrcdesk.games.chess.rules.venues import venue_of
from wrcdesk.games.chess.views.bracket import bracket_of, names_in, parts_in_play
from wrcdesk.games.chess.views.pairings import (
    Pairing,
    by_name,
    game_heading,
    only_game,
    pairings,
    waiting_pairings,
)
from wrcdesk.games.chess.views.records import points_in_words
from wrcdesk.games.chess.views.tables import (
    BLACK,
    HOW_LABELS,
    WHITE,
    disqualified_mark,
    disqualified_note,
    match_total,
    qualifiers_table,
    ranking_table,
    states_at,
)
from wrcdesk.games.shared.room import Scene, latest_lot
from wrcdesk.games.shared.room_state import CEREMONY
from wrcdesk.games.shared.secrecy import Unconfirmed


def rounds_with_results(facts: Facts) -> set[str]:
    return {key[0] for key in results(facts)}


def _nothing_due(facts: Facts, title: str) -> Content | None:
    """So that the wall stays on its scene when the last game is in."""
    return Content(title, Message(tr("No game is due."))) if facts[Match] else None


def _to_play(facts: Facts, chosen: str, venue: str) -> list[Pairing]:
    """The next game of every match that is open, in whichever round it is."""
    codes = [code for code in round_codes(facts) if chosen in ("", code)]
    shown: list[Pairing] = []
    for code in codes:
        listing = pairings if open_matches(facts, code) else waiting_pairings
        is_put_off = code in paired_codes(facts)[:-1]
        shown += (p for p in listing(facts, code, venue) if not (is_put_off and p.state.settled))
    # A bye is old news for one who is in the next round already.
    latest = {player: each for each in shown for player in each.state.match.players}
    return [p for p in shown if p.game or latest.get(p.state.lone_player or 0, p) is p]


def _rounds_of(shown: Sequence[Pairing]) -> list[str]:
    playing = [pairing for pairing in shown if pairing.state.how != "awaiting"]
    return list(dict.fromkeys(pairing.state.match.round for pairing in playing or shown))


def _subtitle(facts: Facts, shown: Sequence[Pairing], venue: str) -> str:
    codes = _rounds_of(shown)
    if len(codes) == 1:
        return game_heading(facts, codes[0], only_game(shown), venue)
    return listed(round_title(facts, code) for code in codes)


def _board(facts: Facts, key: MatchKey, with_round: bool) -> str:
    """“Board 12”, or “SF board 12”: each round numbers its boards from 1."""
    text = tr("{round} board {n}") if with_round else tr("Board {n}")
    if key == THIRD_PLACE:
        return dotted(tr("Board {n}", n=board_of(facts, key)), tr("Third place"))
    return text.format(round=short_round(key[0]), n=board_of(facts, key))


def _find_your_board(facts: Facts, chosen: str, venue: str = "") -> Content | None:
    shown, known, entries = _to_play(facts, chosen, venue), names(facts), []
    rounds_differ = len(_rounds_of(shown)) > 1
    games_differ = rounds_differ or not only_game(shown)
    for player, (state, board, game) in by_name(facts, shown, venue):
        number, colour, where = "", str(HOW_LABELS.get(state.how, "")), ""
        if state.how == "awaiting":
            colour = tr("Waits")
        elif game:
            number, colour = (
                str(game.game_no),
                str((WHITE if player == game.white else BLACK).title),
            )
            where = f"{short_round(game.round)}/{board}" if rounds_differ else str(board)
        entries.append(
            Entry(known[player], figures=(*([number] if games_differ else []), colour, where))
        )
    headings = (*([tr("Game")] if games_differ else []), tr("Colour"), tr("Board"))
    if not entries:
        return _nothing_due(facts, tr("Find your board"))
    listing = Listing(entries, headings, by_name=True)
    return Content(tr("Find your board"), listing, _subtitle(facts, shown, venue))


def _pairings(facts: Facts, chosen: str, venue: str = "") -> Content | None:
    shown, known, cards = _to_play(facts, chosen, venue), names(facts), []
    rounds_differ, number = len(_rounds_of(shown)) > 1, only_game(shown)
    for pairing in shown:
        if game := pairing.game:
            score = pairing.score(game.white)
            title = dotted(
                _board(facts, game.match, rounds_differ),
                (rounds_differ or not number) and tr("Game {n}", n=game.game_no),
                score and tr("Match: {score}", score=score),
            )
            entries = tuple(
                Entry(known[player], figures=(str(colour.title),))
                for player, colour in ((game.white, WHITE), (game.black, BLACK))
            )
            cards.append(Card(title, entries))
    stage = settings(facts).stage_of(number or 1)
    footnote = dotted(stage.title, stage.clock) if number else ""
    if not cards:
        return _nothing_due(facts, tr("Pairings"))
    return Content(tr("Pairings"), Cards(cards), _subtitle(facts, shown, venue), footnote)


def _results(facts: Facts, chosen: str, venue: str = "") -> Content | None:
    played = [code for code in round_codes(facts) if code in rounds_with_results(facts)]
    codes = [code for code in played if open_matches(facts, code) or code == played[-1]]
    if chosen:
        codes = [code for code in played if code == chosen]
    matches = [
        state
        for code in codes
        for state in states_at(facts, code, venue)
        if not state.is_bye and state.match.key in boards(facts, code)
    ]
    cards = [_result_card(facts, state, len(codes) > 1) for state in matches]
    body = Cards(cards)
    footnote = tr("Please check your result, and tell the arbiter of any mistake")
    subtitle = listed(round_title(facts, code) for code in codes)
    return Content(tr("Results"), body, subtitle, footnote) if cards else None


def _result_card(facts: Facts, state: State, with_round: bool) -> Card:
    games = state.play.counted

    def entry(side: int, player: int | None) -> Entry:
        if player is None:
            return Entry(None, note=tr("Nobody"))
        # In brackets, so that the games run neither into the name nor into their total.
        marks = f"({'  '.join(mark(game, player) for game in games)})"
        total = match_total(facts, state, side)
        figures: tuple[str, ...] = (marks if games else "", total) if total else ()
        if not state.is_knockout:
            figures = tuple(disqualified_mark(facts, player) or mark(g, player) for g in games)
        return Entry(
            names(facts)[player],
            figures=figures,
            marked=player == state.winner,
            faded=state.is_out(player),
        )

    title = _board(facts, state.match.key, with_round)
    if state.how in ("walkover", "ruling"):
        title = dotted(title, HOW_LABELS[state.how])
    title = dotted(title, is_annulled(facts, state.match) and tr("annulled"))
    title = dotted(title, state.match.key in disputed_matches(facts) and tr("Result disputed"))
    sides = list(enumerate(state.match.sides))
    if games and not state.is_knockout:
        sides.sort(key=lambda side: side[1] != games[0].white)
    return Card(title, tuple(entry(*side) for side in sides))


def _brackets(facts: Facts, chosen: str, venue: str = "") -> Content | None:
    """Of a large tree, the parts in which the round is played."""
    if not opening_matches(facts):
        return None
    code, undrawn = chosen or current_round(facts), set(undrawn_groups(facts))
    shown = [bracket_of(facts, p) for p in parts_in_play(facts, code) if p.group not in undrawn]
    if venue:
        shown = [b for b in shown if any(venue_of(facts, n.number) == venue for n in names_in(b))]
    title = tr("Bracket") if settings(facts).has_champion else tr("Groups")
    return Content(title, Groups(shown)) if shown else None


def _group_lots(facts: Facts) -> Iterator[Drawn]:
    """Group by group: its players from pot C, then those from pot D."""
    known = names(facts)
    for group, matches in groupby(matches_of(facts, QF), lambda match: match.group_no):
        places = [player for match in matches for player in match.sides]
        entries = [
            Entry(known.get(player or 0), category, note=tr("Bye"))
            for player, category in zip(places, PLACE_CATEGORIES)
        ]
        card = Card(group_title(group), tuple(entries))
        for entry in sorted(entries, key=lambda entry: entry.lead):
            if entry.name and entry.lead in "CD":
                yield Drawn(entry.name, card.title, card)


def _pairs(facts: Facts, code: str) -> Iterator[Drawn]:
    known, seed_of = names(facts), seeds_in(facts, code)
    for match in matches_of(facts, code):
        board = boards(facts, code).get(match.key)
        title = tr("Board {n}", n=board) if board else tr("No board")
        entries = [Entry(known[p], str(seed_of[p])) for p in match.players]
        card = Card(title, (*entries, Entry(None, note=tr("Bye")))[:2])
        yield from (Drawn(known[player], title, card) for player in match.players)


def _ceremony(facts: Facts, _: str) -> Content | None:
    """A cup draws no lots for its places, but they can be revealed in the same way."""
    if not settings(facts).cup and (lots := list(_group_lots(facts))):
        return Content(tr("The draw"), Ceremony(lots), tr("Groups"))
    code = tree(facts).first if opening_matches(facts) else round_codes(facts)[0]
    lots = list(_pairs(facts, code))
    return Content(tr("The draw"), Ceremony(lots), round_title(facts, code)) if lots else None


def _ranking(facts: Facts, _: str) -> Content | None:
    if facts[Unconfirmed]:
        return None
    table = ranking_table(facts)
    figures = () if has_knockout(facts) else ("points",)
    entries = Lazy(table.rows[: len(ranking(facts))], entry_reader(table, "rank", figures))
    return Content(table.title, Listing(entries), "", disqualified_note(facts)) if entries else None


def _winners(facts: Facts, _: str) -> Content | None:
    if facts[Unconfirmed]:
        return None
    if settings(facts).has_champion:
        table = ranking_table(facts)
        podium = [
            entry._replace(figures=(points_in_words(facts, entry.name.number),))
            for entry in map(entry_reader(table, "rank"), table.rows[:4])
            if entry.name and entry.lead and int(entry.lead) <= 3
        ]
        return Content(tr("Podium"), Podium(podium)) if podium else None
    table = qualifiers_table(facts)
    entries = [
        entry._replace(figures=(group_title(group),))
        for group, entry in zip(qualifiers(facts), map(entry_reader(table, "title"), table.rows))
    ]
    groups = len(all_groups(facts))
    so_far = tr("{n} of {all} so far", n=len(entries), all=groups) if len(entries) < groups else ""
    return (
        Content(table.title, Listing(entries), so_far, disqualified_note(facts))
        if entries
        else None
    )


_DRAW = msg("the draw")
SCENES: Sequence[Scene] = (
    Scene("find", msg("Find your board"), _find_your_board, _DRAW, at_venue=_find_your_board),
    Scene("pairings", msg("Pairings by board"), _pairings, _DRAW, at_venue=_pairings),
    Scene("results", msg("Results by board"), _results, msg("a result"), at_venue=_results),
    Scene("bracket", msg("Brackets"), _brackets, _DRAW, offered=has_knockout, at_venue=_brackets),
    Scene(CEREMONY, msg("Draw ceremony"), _ceremony, _DRAW),
    latest_lot(_ceremony),
    Scene("podium", msg("Winners"), _winners, msg("the winners"), reads="ranks"),
    Scene("ranking", msg("Final ranking"), _ranking, msg("the winners"), reads="ranks"),
)
