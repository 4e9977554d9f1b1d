"""What a riichi event can start from: the templates, and those saved on this laptop."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.files import save_file
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import EVENT_OPTIONS
from wrcdesk.core.text import file_stem, fold
from wrcdesk.desk.folders import data_folder
from wrcdesk.games.riichi.actions.settings import ChangeSettings, plan_in_brief
from wrcdesk.games.riichi.plan_sources import plan_named
from wrcdesk.games.riichi.rules.plan.settings import OPTIONS
from wrcdesk.games.riichi.rules.plan.shape import Plan
from wrcdesk.games.riichi.rules.plan.shipped_names import DESCRIBED, shown_name
from wrcdesk.games.riichi.rules.plan.stored import plan_settings
from wrcdesk.games.riichi.rules.plan.toml_file import write_plan
from wrcdesk.gui.protocol import Template
from wrcdesk.gui.widgets.dialogs import ask


def _folder() -> Path:
    return data_folder() / "templates"


def templates() -> Iterator[Template]:
    for name, (title, description) in DESCRIBED.items():
        yield Template(title, description, {"plan": name})
    yield from sorted(map(_own, _folder().glob("*.toml")), key=lambda own: fold(str(own.title)))


def _own(path: Path) -> Template:
    try:
        plan = plan_named(str(path)).plan
    except Refusal as refusal:
        return Template(path.stem, str(refusal), {"plan": str(path)}, path)
    title = shown_name(plan.name) or path.stem
    return Template(title, plan_in_brief(plan), {"plan": str(path)}, path)


def offer_to_save(
    parent: QWidget, plan: Plan, typed: Mapping[str, str], say: Callable[[str, str], object]
) -> None:
    """With the settings as typed. It asks before a template of this name is replaced."""
    if not plan.name:
        raise Refusal(tr("Give the plan a name first."))
    others = ("rounds", "cut", *(option.key for option in EVENT_OPTIONS))
    given = {o.key: typed[o.key] for o in OPTIONS if o.key in typed and o.key not in others}
    text = write_plan(plan, plan_settings(ChangeSettings(given).run(Facts()).facts))
    path = _folder() / f"{file_stem(plan.name)}.toml"

    def save() -> None:
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            save_file(text.encode(), path)
        except (Refusal, OSError) as error:
            say(str(error), "error")
        else:
            say(tr("“{name}” is now among your own templates.", name=shown_name(plan.name)), "good")

    if path.exists():
        question = tr("You have a template named “{name}” already.", name=shown_name(plan.name))
        ask(parent, tr("Replace the template?"), question, tr("Replace it"), save)
    else:
        save()
