"""The source's messages, and each language's catalogue of them."""

import ast
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import wrcdesk
from wrcdesk.core.catalogues import catalogue_path
from wrcdesk.core.countries import COUNTRY, REGION, countries
from wrcdesk.core.facts import schema
from wrcdesk.core.i18n import ENGLISH, LANGUAGES
from wrcdesk.core.text import fold
from wrcdesk.desk.history_values import stored_name
from wrcdesk.games.registry import FORMAT_KEYS, format_named

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_PACKAGE = Path(wrcdesk.__file__).parent
_TEXTS = {"tr": 1, "msg": 1, "trn": 2, "msgn": 2}
"""How many of a call's first arguments are English texts."""
_MOST_HINTS = 3


def messages_in(source: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Context and texts. Babel's own extractor does not know a context given by keyword."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if count := _TEXTS.get(getattr(call.func, "id", "")):
            context = [k.value for k in call.keywords if k.arg == "context"] or [ast.Constant("")]
            yield ast.literal_eval(*context), tuple(map(ast.literal_eval, call.args[:count]))


@cache
def template() -> Catalog:
    found = Catalog()
    for path in sorted(_PACKAGE.rglob("*.py"), key=Path.as_posix):
        name, source = path.relative_to(_PACKAGE).as_posix(), path.read_text(encoding="utf-8")
        # There `tr` and `trn` themselves pass on what they are given.
        source = re.sub(r"return msgn?\(.*\)\.say\(\)", "pass", source)
        for context, texts in messages_in(source):
            text = texts if len(texts) > 1 else texts[0]
            found.add(text, locations=[(name, None)], context=context or None)
    for country in countries().values():
        found.add(country.name, context=COUNTRY)
    for region in sorted({country.region for country in countries().values()} - {""}):
        found.add(region, context=REGION)
    for table in (table for key in FORMAT_KEYS for table in format_named(key).tables):
        for name in map(stored_name, (schema(table).name, *table._fields)):
            found.add(name.text, context=name.context)
    return found


def entries(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def as_tuple(texts: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def is_translated(message: Message) -> bool:
    return all(as_tuple(message.string or "")) and not message.fuzzy


def source_path(code: str) -> Path:
    return catalogue_path(code).with_suffix(".po")


def compiled(catalog: Catalog) -> bytes:
    """With fixed dates in its header, so that the file changes only when its words do."""
    catalog.creation_date = catalog.revision_date = datetime(2027, 1, 1, tzinfo=UTC)
    write_mo(body := BytesIO(), catalog)
    return body.getvalue()


def read(code: str) -> Catalog:
    if not source_path(code).exists():
        return Catalog(code)
    return read_po(BytesIO(source_path(code).read_bytes()), code, abort_invalid=True)


def updated(code: str) -> Catalog:
    """The source's messages as they are now, each with the translation that it had."""
    old, new = read(code), Catalog(code)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    from_cldr = _country_names(code)
    for wanted in entries(template()):
        known = old.get(wanted.id, wanted.context)
        blank = ("",) * new.num_plurals if wanted.pluralizable else ""
        if wanted.context == COUNTRY:
            blank = from_cldr.get(wanted.id, "")
        if not known or known.pluralizable != wanted.pluralizable:
            known = Message(wanted.id)
        new.add(
            wanted.id,
            known.string or blank,
            wanted.locations[:_MOST_HINTS],
            user_comments=known.user_comments,
            context=wanted.context,
        ).flags = known.flags & {"fuzzy"}
    return new


def _country_names(code: str) -> dict[str, str]:
    """Where sport has a name of its own, such as Chinese Taipei, the translator must choose."""
    own, english = Locale.parse(code).territories, Locale(ENGLISH).territories
    return {
        country.name: own[country.iso2]
        for country in countries().values()
        if country.iso2 in own and fold(english[country.iso2]) == fold(country.name)
    }


def write(catalog: Catalog) -> None:
    """With no dates and no line numbers, so that the file changes only when its words do."""
    code, body = str(catalog.locale), BytesIO()
    write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
    header = (
        f"# wrcdesk in {Locale.parse(code).english_name}. See docs/languages.md.\n"
        'msgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n'
        '"MIME-Version: 1.0\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        '"Content-Transfer-Encoding: 8bit\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    source_path(code).parent.mkdir(parents=True, exist_ok=True)
    source_path(code).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
    catalogue_path(code).write_bytes(compiled(read(code)))


def _placeholders(text: str) -> set[str]:
    return {
        f"{{{name}{f'!{how}' if how else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, how in Formatter().parse(text)
        if name is not None
    }


def fault_in(message: Message, plurals: int) -> str:
    """What is broken in a translation. One that is missing is not broken."""
    english, forms = as_tuple(message.id), as_tuple(message.string or "")
    if not any(forms):
        return ""
    needed = plurals if message.pluralizable else 1
    if len(forms) != needed or not all(forms):
        return f"it needs {needed} form(s)"
    first, last = _placeholders(english[0]), _placeholders(english[-1])
    for at, form in enumerate(forms, start=1):
        try:
            used = _placeholders(form)
        except ValueError as error:
            return str(error)
        # A singular may say “one”, or nothing, in place of the count.
        due = last if at == needed else (first & last) - {"{n}", "{n:,}"}
        if unknown := used - first - last - ({"{n}"} if message.pluralizable else set()):
            return f"unknown placeholder {' '.join(sorted(unknown))}"
        if lost := due - used:
            return f"it lacks {' '.join(sorted(lost))}"
    return _fault_in_shape(message.context or "", english[0], forms[0])


def _fault_in_shape(context: str, english: str, own: str) -> str:
    if context == "names, parted by spaces" and len(own.split()) != len(english.split()):
        return f"it needs {len(english.split())} names"
    if context == "how a number is written" and not re.fullmatch(r"1\D000\D5", own):
        return "it needs one sign for thousands and one for decimals"
    if re.findall(r";;|\(\*[^)]*\)", english) != re.findall(r";;|\(\*[^)]*\)", own):
        return "a file dialog needs ;; and (*…) as they are"
    return ""


def faults(catalog: Catalog) -> list[str]:
    return [
        f"{message.id!r}: {fault}"
        for message in entries(catalog)
        if (fault := fault_in(message, catalog.num_plurals))
    ]
