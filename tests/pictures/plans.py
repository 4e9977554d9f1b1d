import random
from dataclasses import dataclass

from tests.plans.playing import FORMAT, random_scores
from tests.support.wrc_events import Play
from wrcdesk.core.actions import Outcome
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.made_up_names import made_up_names

LOT, NEXT = random.Random(1), FORMAT.advance("pictures")
TEAMS = ("Red Dragons", "Four Winds", "Nine Gates", "Dora", "Ippatsu", "Kan", "Pinfu", "Haitei")


@dataclass(frozen=True)
class Field:
    size: int
    teams: tuple = ("",)

    def run(self, facts):
        names = made_up_names(dict.fromkeys(("JPN", "FRA", "GER", "POL"), self.size // 4), "x")
        LOT.shuffle(names)
        players = [
            Player(n, f"{a} {b}", a, b, country=country, team=self.teams[n % len(self.teams)])
            for n, (a, b, country) in enumerate(names, 1)
        ]
        return Outcome(facts.put(*players), "Entered the players")


def _rounds(code, count):
    return [Play(f"{code}{n + 1}", lambda _: random_scores(LOT)) for n in range(count)]


def take(organizer, save):
    organizer.set_up("Autumn Open", "Weekend with a top eight")
    organizer.type("\n")
    organizer.fill("Try it with", "26")
    organizer.click("Stage: Finals")
    save("plan-editor")
    organizer.click("Cancel")
    for name, plan, field, steps in (
        ("stage-standings", "top-eight", Field(28), [*_rounds("Q", 6), NEXT, *_rounds("F", 1)]),
        ("team-standings", "teams", Field(32, TEAMS), _rounds("Q", 3)),
    ):
        settings = {"name": "Autumn Open", "plan": plan}
        organizer.open_new("wrc", settings, [field, FORMAT.draw("pictures"), *steps], name)
        organizer.go_to("standings")
        organizer.window.view.toast.hide()
        save(name)
