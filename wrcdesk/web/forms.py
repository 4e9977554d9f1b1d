"""A sheet as a form, and as what was sent. Both work without the script."""

from collections.abc import Mapping
from html import escape

from flask import request

from wrcdesk.content.phones import Field, PhoneForm
from wrcdesk.content.table import Name
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.site.parts import tag
from wrcdesk.web.page import LiveNames, notice

_LONGEST_FIELD = 24
_NAMES = LiveNames(())
_KEYS = 'autocomplete="off" autocorrect="off" spellcheck="false"'


def typed_into(form: PhoneForm) -> dict[str, str]:
    return {f.key: text for f in form.fields if (text := request.form.get(f.key, "").strip())}


def require_plain(typed: Mapping[str, str]) -> None:
    for key, text in typed.items():
        if len(text) > _LONGEST_FIELD:
            raise Refusal(tr("A field holds at most {n} characters.", n=_LONGEST_FIELD), key)
        if len(request.form.getlist(key)) > 1:
            raise Refusal(tr("The field “{key}” was sent twice.", key=key), key)


def posting(markup: str) -> str:
    """The script keeps what is typed into it, and sends it until the laptop has answered."""
    waiting = escape(tr("No connection. Nothing is lost: this phone keeps trying."))
    return (
        f'<form class="narrow" method="post" action="{escape(request.path)}">{markup}'
        f'<p class="notice warning" role="status" data-waiting hidden>{waiting}</p></form>'
    )


def to_fill_in(form: PhoneForm, typed: Mapping[str, str], refusal: Refusal | None, end: str) -> str:
    faulty = refusal.field if refusal else ""
    roles = {place.name: place.role for place in form.places}
    fields = "".join(
        _field(field, roles, typed.get(field.key, ""), field.key == faulty)
        for field in form.fields
        if field.kind != "letters" or field.key in (faulty, *typed)
    )
    cause = notice(str(refusal), "error") if refusal else ""
    hint = form.hint and tag("p", form.hint)
    return _heading(form) + posting(f'{hint}<div class="sheet fields">{fields}</div>{cause}{end}')


def _heading(form: PhoneForm) -> str:
    """With those who have no field of their own."""
    with_a_field = {field.label for field in form.fields}
    others = "".join(
        f"<li>{_NAMES.whole(place.name)}{tag('small', place.role)}</li>"
        for place in form.places
        if place.name not in with_a_field
    )
    return tag("h2", form.title) + (others and f'<ul class="sheet narrow">{others}</ul>')


def _label(field: Field, role: str = "") -> str:
    if isinstance(field.label, Name):
        return _NAMES.whole(field.label, escape(role))
    return tag("div", field.label, "who")


def _field(field: Field, roles: Mapping[Name, str], value: str, is_faulty: bool) -> str:
    if field.kind == "choice":
        return "".join(
            f'<label><input type="radio" name="{field.key}" value="{escape(own)}" required'
            f"{' checked' if own == value else ''}>"
            f"{tag('span', meaning, 'who')}{tag('b', shown, 'figure')}</label>"
            for own, shown, meaning in field.choices
        )
    # Without the script's minus, a number pad might have none.
    how = {
        "figure": "data-signed required",
        "count": 'inputmode="numeric" placeholder="0"',
        "letters": 'autocapitalize="characters"',
    }[field.kind] + (' aria-invalid="true"' if is_faulty else "")
    word = escape(tr("Minus"))
    minus = (
        f'<button type="button" class="minus" tabindex="-1" hidden aria-label="{word}">−</button>'
    )
    label = _label(field, roles[field.label] if isinstance(field.label, Name) else "")
    return (
        f'<div><label for="{field.key}">{label}</label>{minus if field.kind == "figure" else ""}'
        f'<input id="{field.key}" name="{field.key}" value="{escape(value)}" {how} {_KEYS} '
        f'maxlength="{_LONGEST_FIELD}"></div>'
    )


def as_sent(form: PhoneForm, shown: Mapping[str, str], text: str, tone: str = "good") -> str:
    rows = "".join(
        f"<li>{_label(field)}{tag('b', shown[field.key], 'figure large')}</li>"
        for field in form.fields
        if shown.get(field.key)
    )
    return f'{_heading(form)}<ul class="sheet narrow">{rows}</ul>{notice(text, tone)}'
