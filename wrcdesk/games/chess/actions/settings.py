"""Changing settings, as long as nothing played depends on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    Setting,
    cleaned,
    describe_changes,
    new_queries,
    setting_values,
    with_settings,
)
from wrcdesk.games.chess.actions.venues import refuse_zones_without_own
from wrcdesk.games.chess.rules.matches import stored_games
from wrcdesk.games.chess.rules.rows import Game, Match, Player, Reopened, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import doubt_of_seeding, shape
from wrcdesk.games.chess.rules.settings import (
    FIELD_OPTIONS,
    OPTIONS,
    SEEDING,
    following,
    new_event,
    settings,
)
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, tree


@dataclass(frozen=True)
class ChangeSettings:
    typed: Mapping[str, str]

    def run(self, facts: Facts) -> Outcome:
        before = facts if facts[Setting] else new_event()
        values = cleaned(OPTIONS, self.typed)
        after = with_settings(before, values | following(setting_values(before), values))
        notes = tuple(_notes(before, after))
        after = _with_ladder_changed(before, _with_third_place_changed(before, after))
        changes = joined("; ", describe_changes(OPTIONS, facts, after))
        sentence = tr("Changed settings. {changes}", changes=changes)
        return Outcome(after, sentence, notes=notes, queries=new_queries(OPTIONS, facts, after))


def _notes(before: Facts, after: Facts) -> Iterator[str]:
    """Refuses what the draw has fixed."""
    old, new = settings(before), settings(after)
    if (old.cup, old.groups) != (new.cup, new.groups):
        key = "bracket" if old.cup != new.cup else "places" if new.cup else "groups"
        if before[Seed]:
            label = next(option.label for option in OPTIONS if option.key == key)
            raise Refusal(tr("{setting} cannot change now: the draw is made.", setting=label), key)
        if before[Player]:
            yield shape(after).in_words
    if before[Seed] and old.seeding != new.seeding:
        text = tr("{setting} cannot change now: the draw is made.", setting=SEEDING.label)
        raise Refusal(text, SEEDING.key)
    if old.seeding != new.seeding and (doubt := doubt_of_seeding(after)):
        yield doubt
    if before[Match] and old.boards_by_seed != new.boards_by_seed:
        if any(game.result for game in before[Game].values()):
            raise Refusal(tr("A game has been played, so the boards keep their numbers."), "boards")
        yield tr("The boards have other numbers now. Print their pairings again.")
    refuse_zones_without_own(after)
    if before[Match] and (old.colours, old.upper_white) != (new.colours, new.upper_white):
        yield tr("Colours may change for games not yet played. Print their pairings again.")
    was, now = setting_values(before), setting_values(after)
    for option in FIELD_OPTIONS:
        if was.get(option.key) != now.get(option.key) and not option.applies(now):
            yield tr("{setting} has no effect with this bracket.", setting=option.label)


def _with_third_place_changed(before: Facts, after: Facts) -> Facts:
    rules, key = settings(after), "third-place"
    if rules.third_place and not rules.has_champion:
        raise Refusal(tr("A match for third place needs a cup with one winner."), key)
    if rules.closed and tree(before).third_place != tree(after).third_place:
        raise Refusal(tr("The event is closed."), key)
    if rules.third_place:
        return after
    if THIRD_PLACE not in after[Match]:
        return after.remove(Reopened(*THIRD_PLACE))
    games = stored_games(before, THIRD_PLACE)
    if THIRD_PLACE in after[Ruling] or any(game.result for game in games):
        raise Refusal(tr("The match for third place has begun, so it stays."), key)
    return after.remove(after[Match][THIRD_PLACE], *games)


def _rungs(facts: Facts) -> dict[int, tuple[str, range]]:
    return {n: (stage.key, stage.games) for stage in settings(facts).ladder for n in stage.games}


def _with_ladder_changed(before: Facts, after: Facts) -> Facts:
    """Only stages that no match has reached can change. Colours swapped for them are forgotten."""
    old, new = _rungs(before), _rungs(after)
    moved = [g for g in before[Game].values() if old.get(g.game_no) != new.get(g.game_no)]
    for game in moved:
        if game.result:
            stage = settings(before).stage_of(game.game_no)
            text = tr("The ladder cannot change up to “{stage}” now: such a game has been played.")
            raise Refusal(text.format(stage=stage.title), f"{stage.key}-games")
    return after.remove(*moved)
