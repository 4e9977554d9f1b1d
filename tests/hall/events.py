"""Small events of each shape, and actions chosen at random for them."""

from tests.support.wrc_events import Enter, Play, after
from wrcdesk.core.facts import Facts
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.plan.rounds import rounds
from wrcdesk.games.riichi.rules.plan.toml_file import read_plan
from wrcdesk.games.riichi.rules.rows import Player

WRC = format_named("wrc")
FIRST = '[[stage]]\nname = "Main rounds"\nrounds = {rounds}\n'
PLANS = {
    "rotation": '[settings]\nschedule = "rotation"\n'
    + FIRST.format(rounds=3)
    + '[[stage]]\nname = "Round of 8"\nhanchan = 2\ntakes = 8\nseating = "bracket"\n'
    + 'order = "knockout"\n[[stage]]\nname = "Final"\ntakes = 4\nseating = "bracket"\n',
    "sit-outs": '[settings]\nshort = "sit-out"\n' + FIRST.format(rounds=3) + 'seating = "rank"\n',
    "bands": '[settings]\nshort = "sit-out"\n'
    + FIRST.format(rounds=1)
    + '[[stage]]\nname = "Finals"\nrounds = 2\nseating = "snake"\ncarry = "all"\n'
    + '[[stage.band]]\ntakes = 8\n[[stage.band]]\ntakes = "rest"\n',
    "by table": FIRST.format(rounds=1)
    + 'order = "table"\n[[stage]]\nname = "Final"\ntakes = 4\nseating = "rank"\n',
    "teams": '[settings]\ncontest = "teams"\n' + FIRST.format(rounds=1),
}


def entered(plan, players):
    facts = after(Facts(), ChangeSettings({}, read_plan(PLANS[plan])), Enter(players))
    if plan != "teams":
        return facts
    return facts.put(*(p._replace(team=f"Team {p.number % 4}") for p in facts[Player].values()))


def played_on(facts, scores_for=None):
    """Every round that is seated."""
    waiting = [info.code for info in rounds(facts) if info.state in ("seated", "begun")]
    return after(facts, *(Play(code, scores_for) for code in waiting))
