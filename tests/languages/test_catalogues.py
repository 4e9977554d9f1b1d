"""The shipped catalogues are sound, the check notices when one is not, and so does the app."""

import gettext
from io import BytesIO

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from tests.languages.catalogues import (
    TRANSLATED,
    compiled,
    entries,
    faults,
    is_translated,
    messages_in,
    read,
    updated,
)
from wrcdesk.core.catalogues import catalogue, catalogue_path
from wrcdesk.core.countries import countries, find_country, typeable_name
from wrcdesk.core.i18n import msg, said_in, speaking, tr, trn

HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

"""
TABLES = 'msgid "{n} table"\nmsgid_plural "{n} tables"\n'


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_placeholder_or_plural_is_broken(code):
    assert faults(read(code)) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Seed {n}"\nmsgstr "Tête {nombre}"', "unknown placeholder {nombre}"),
        ('msgid "Seed {n}"\nmsgstr "Tête"', "lacks {n}"),
        ('msgid "Seed {n}"\nmsgstr "Tête {n"', "expected '}'"),
        ('msgid "Sum {total:,}"\nmsgstr "Somme {total:.}"', "unknown placeholder {total:.}"),
        (TABLES + 'msgstr[0] "{n} table"', "needs 2"),
        (TABLES + 'msgstr[0] "{n} table"\nmsgstr[1] ""', "needs 2"),
        (TABLES + 'msgstr[0] "une table"\nmsgstr[1] "des tables"', "lacks {n}"),
        ('msgctxt "how a number is written"\nmsgid "1,000.5"\nmsgstr "1000,5"', "thousands"),
        ('msgctxt "names, parted by spaces"\nmsgid "Mon Tue"\nmsgstr "lun.,mar."', "2 names"),
    ],
)
def test_a_broken_translation_is_found(entry, fault):
    (found,) = faults(read_po(BytesIO((HEADER + entry).encode())))
    assert fault in found


def test_a_missing_translation_is_counted_but_is_no_fault():
    source = HEADER + 'msgid "A"\nmsgstr ""\n\n#, fuzzy\nmsgid "B"\nmsgstr "b"\n\n'
    source += TABLES + 'msgstr[0] "une table"\nmsgstr[1] "{n} tables"'
    catalog = read_po(BytesIO(source.encode()))
    assert faults(catalog) == []
    assert [is_translated(message) for message in entries(catalog)] == [False, False, True]


def test_what_is_missing_fuzzy_or_broken_shows_in_english(monkeypatch):
    source = HEADER + TABLES + 'msgstr[0] "{n} tablée"\nmsgstr[1] "{n} tablées"\n\n'
    source += (
        'msgid "Seed {n}"\nmsgstr "Tête {nombre}"\n\n#, fuzzy\nmsgid "Bye"\nmsgstr "Adieu"\n\n'
    )
    words = gettext.GNUTranslations(BytesIO(compiled(read_po(BytesIO(source.encode())))))
    monkeypatch.setattr("wrcdesk.core.i18n.catalogue", lambda _: words)
    with speaking("fr"):
        tables = [trn("{n} table", "{n} tables", n) for n in range(3)]
        assert tables == ["0 tablée", "1 tablée", "2 tablées"]
        english = [tr("Seed {n}", n=3), tr("Bye"), tr("Rank"), trn("{n} game", "{n} games", 0)]
    assert english == ["Seed 3", "Bye", "Rank", "0 games"]
    assert said_in("fr", msg("")) == ""


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_has_the_words_of_its_source(code):
    def words(content):
        return {(m.context, str(m.id)): m.string for m in entries(read_mo(BytesIO(content)))}

    shipped = words(catalogue_path(code).read_bytes())
    assert shipped and shipped == words(compiled(read(code))), "python -m tests.languages update"


@pytest.mark.parametrize("content", [b"", b"\xde\x12\x04\x95", b"not a catalogue at all, but long"])
def test_a_damaged_catalogue_leaves_the_english(content, tmp_path, monkeypatch):
    (path := tmp_path / "wrcdesk.mo").write_bytes(content)
    monkeypatch.setattr("wrcdesk.core.catalogues.catalogue_path", lambda _: path)
    assert catalogue.__wrapped__("fr").gettext("Rank") == "Rank"


def test_messages_are_found_with_their_context_and_inside_f_strings():
    source = (
        """a = f"<{tr('One')}>" + trn("{n} a", "{n} b", 2, context="c", x=msg("Two " "parts"))"""
    )
    assert list(messages_in(source)) == [
        ("", ("One",)),
        ("c", ("{n} a", "{n} b")),
        ("", ("Two parts",)),
    ]


def test_a_new_language_starts_with_its_plural_rule_and_its_countries():
    polish = updated("pl")
    assert (polish.num_plurals, polish.get("Germany", "country").string) == (3, "Niemcy")
    assert not is_translated(polish.get("Chinese Taipei", "country"))


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_country_that_a_field_offers_is_understood(code):
    with speaking(code):
        shown = {country: typeable_name(country.code) for country in countries().values()}
    assert [name for country, name in shown.items() if find_country(name) != country] == []
    assert shown[countries()["GER"]] != "Germany"
