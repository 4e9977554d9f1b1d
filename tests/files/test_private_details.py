"""E-mail, phone and paid: read, kept and shown at the desk, and nowhere else."""

import csv
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from tests.files.files import imported, xlsx
from tests.projector.events import contents
from tests.support.organizer import cells
from tests.support.wrc_events import entered
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.reports import proposed_answers
from wrcdesk.games.shared.site_report import reports_of

KEYS = ("email", "phone", "paid")


def details(facts):
    return [(p.email, p.phone, p.paid) for p in facts[Player].values()]


@pytest.mark.parametrize(
    "header",
    [
        "name,email,phone,paid",
        "Your name,E-mail address,Mobile number (optional),Have you paid the fee?",
        "Name,E-Mail-Adresse,Tel.,Bezahlt?",
        "Nom,Courriel,Téléphone,Payé",
        "Nombre,Correo electrónico,Teléfono,Pagado",
        "氏名,メールアドレス,電話番号,入金",
        "姓名,邮箱,手机号,已付款",
        "이름,이메일,연락처,입금 여부",
        "ФИО,Эл. почта,Телефон,Оплата",
    ],
)
def test_the_columns_are_known_in_eight_languages(header):
    rows = "Ann Lee,ann@example.org,0660 1234567,x\nCy Roy,-,+33612345678,"
    assert details(imported(entered(0), f"{header}\n{rows}").facts) == [
        ("ann@example.org", "0660 1234567", "yes"),
        ("", "+33612345678", ""),
    ]


def test_paid_is_read_as_people_write_it():
    meant = dict.fromkeys(["Yes", "ja", "✓", "TRUE", "bezahlt", "済", "1"], "yes")
    meant |= dict.fromkeys(["no", "Nein", "FALSE", "offen", "未", "0", "0,00 €"], "no")
    meant |= {text: text for text in ("40", "40,50 €", "12.3.2027", "cash at the door")}
    rows = [[f"Ann Le{'e' * n}", text] for n, text in enumerate(meant, 1)]
    facts = imported(entered(0), xlsx(List=[["Name", "Paid"], *rows])).facts
    assert [paid for _, _, paid in details(facts)] == list(meant.values())


def test_these_columns_never_keep_a_list_out():
    outcome = imported(
        entered(0),
        "Name,Phone,Mobile,Paid\nAnn Lee,4.36601E+11,0660 1234567,TRUE\nCy Roy,#ERROR!,,FALSE\n"
        "Di Fox,0199 555123,,FALSE\n,,,FALSE\n,,,FALSE",
    )
    assert details(outcome.facts) == [("", "", "yes"), ("", "", "no"), ("", "0199 555123", "no")]
    notes = " ".join(outcome.notes)
    assert "spoilt “Phone” in these rows, so it is not read there: 2, 3." in notes
    assert "Columns not read: “Mobile”" in notes


def test_cancelled_under_paid_is_asked_about():
    with pytest.raises(Refusal, match="Cy Roy"):
        imported(entered(0), "Name,Paid\nAnn Lee,yes\nCy Roy,cancelled\nDi Fox,no")


def test_a_second_list_updates_what_it_tells_and_keeps_the_rest():
    first = imported(entered(0), "name,email,phone,paid\nAnn Lee,a@example.org,0660 12345,no")
    second = imported(first.facts, "Name,E-mail,Paid\nAnn Lee,,40 €")
    assert details(second.facts) == [("a@example.org", "0660 12345", "40 €")]
    assert "Changed: Ann Lee (Paid: no → 40 €)." in second.notes


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_the_export_guards_them_and_imports_again(cli, key):
    cli("new", "--format", key, "--name", "Open")
    entry = {"name": "Ann Lee", "email": "=a@example.org", "phone": "+436601234567", "paid": "ja"}
    cli("import", "players", cli.write([entry]))
    cli("export", "players", "-o", saved := cli.folder / "players.csv")
    header, row = csv.reader(saved.read_text(encoding="utf-8-sig").splitlines())
    assert [row[header.index(key)] for key in KEYS] == ["'=a@example.org", "'+436601234567", "yes"]
    assert "Nothing changed" in cli("import", "players", saved)


def test_an_event_like_an_earlier_one_keeps_the_contact_but_not_the_payment():
    facts = imported(entered(0), "name,email,paid\nAnn Lee,a@example.org,yes").facts
    taken = format_named("wrc").like(facts).entry.run(entered(0)).facts
    assert details(taken) == [("a@example.org", "", "")]


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_they_are_edited_shown_and_found_on_the_players_page(organizer, key):
    organizer.open_new(key)
    organizer.go_to("players")
    for name, email in (("Ann Lee", "weber@example.org"), ("Cy Weber", "")):
        organizer.click("Add…")
        organizer.type(name)
        organizer.fill("E-mail", email)
        organizer.press("Return")
    shown = organizer.page.list
    assert [c.key for c in shown.sheet.table.columns if c.key in KEYS] == ["email"]
    organizer.page.edit(1)
    organizer.settle()
    organizer.fill("Phone", "0660/123 4567")
    organizer.fill("Paid", "oui\n")
    for query, email in (("weber", ""), ("weber@", "weber@"), ("06601234567", "weber@")):
        organizer.fill("Search", query)
        assert [row[-1][:6] for row in cells(shown)] == [email]
    assert cells(shown)[0][-3:] == ["yes", "0660/123 4567", "weber@example.org"]


def all_that_leaves_the_desk(game, facts):
    found = {"names": game.names(facts), **contents(game, facts)}
    for key, report in reports_of(game, {}).items():
        answers = proposed_answers(report, facts, game.timetable(facts), {})
        with suppress(Refusal):
            content = report.made(facts, answers).content
            found[f"report {key}"] = "".join(content) if key == "site" else content
    for key in game.documents:
        with suppress(Refusal):
            found[f"paper {key}"] = compose(game, facts, key, Scope())
    return found


@pytest.mark.parametrize(("key", "report"), [("wrc", "ema"), ("hybrid", "trf")])
def test_they_are_on_no_wall_site_paper_or_report(cli, key, report):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "v3" / f"{key}.wrcdesk", cli.file)
    private = dict(zip(KEYS, ("secret@example.org", "+99 5550199", "secret fee")))
    players = [{"player": row["player"], "name": row["name"]} for row in cli.rows("players")]
    cli("import", "players", cli.write([player | private for player in players]))
    assert {row["paid"] for row in cli.rows("players")} == {"secret fee"}
    with Desk.open(cli.file) as desk:
        public = all_that_leaves_the_desk(desk.format, desk.facts)
    assert {"report site", f"report {report}", "paper pairings", "paper badges"} <= public.keys()
    for what, content in public.items():
        assert "secret" not in repr(content) and "5550199" not in repr(content), what
