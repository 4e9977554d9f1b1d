"""Where a plan comes from: a template's name, a file, or the TOML itself."""

from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.plan.toml_file import TEMPLATES, PlanFile, read_plan, template

_LARGEST = 1 << 20


def plan_named(typed: str) -> PlanFile:
    if "\n" in typed:
        return read_plan(typed)
    if (name := typed.strip().lower()) in TEMPLATES:
        return template(name)
    try:
        with Path(typed).expanduser().open("rb") as file:
            content = file.read(_LARGEST + 1)
    except (OSError, ValueError):
        text = tr(
            "“{text}” is no file that can be read, and no template. The templates are: {all}."
        )
        raise Refusal(text.format(text=typed, all=", ".join(TEMPLATES)), "plan") from None
    if len(content) > _LARGEST:
        raise Refusal(tr("{path} is too large to be a plan.", path=typed), "plan")
    try:
        # Notepad may write a byte order mark, and PowerShell writes UTF-16.
        is_wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        return read_plan(content.decode("utf-16" if is_wide else "utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal(
            tr("{path} is not UTF-8 text. Save it as UTF-8.", path=typed), "plan"
        ) from None
