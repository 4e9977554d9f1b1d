"""User-facing text goes through here. Extract it with `xgettext -ktr -ktrn:1,2`."""

import gettext

from wrcdesk.core.resources import resource

_catalogue = gettext.translation("wrcdesk", resource("locale"), fallback=True)


def tr(text: str, /, **values: object) -> str:
    translated = _catalogue.gettext(text)
    return translated.format(**values) if values else translated


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a text that depends on a count, which it knows as `{n}`."""
    return _catalogue.ngettext(singular, plural, n).format(n=n, **values)
