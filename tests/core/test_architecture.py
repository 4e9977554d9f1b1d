"""What holds for the source as a whole."""

import ast
import dataclasses
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[2]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (ROOT / "wrcdesk").rglob("*.py")
}


def test_no_modules_import_each_other_even_inside_functions_or_for_types():
    graph = grimp.build_graph("wrcdesk", cache_dir=None)
    circling = [
        module
        for module in sorted(graph.modules)
        if graph.find_modules_that_directly_import(module) & graph.find_upstream_modules(module)
    ]
    assert circling == []


def test_no_module_is_found_by_its_name():
    by_name = [
        name
        for name, tree in SOURCES.items()
        if any(isinstance(n, ast.alias) and n.name == "import_module" for n in ast.walk(tree))
    ]
    assert by_name == []


def test_no_words_are_made_at_import():
    program = f"""
from importlib import import_module
from wrcdesk.core import i18n
said, say = [], i18n.Message.__str__
i18n.Message.__str__ = lambda message: said.append(message.text) or say(message)
for name in {sorted(name.removesuffix(".__init__") for name in SOURCES)}: import_module(name)
assert not said, said
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_action_is_a_frozen_dataclass_so_two_kinds_are_never_equal():
    def acts(node):
        methods = {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
        return methods & {"run", "change"} and any(isinstance(n, ast.AnnAssign) for n in node.body)

    actions = [
        getattr(import_module(name), node.name)
        for name, tree in SOURCES.items()
        if name.startswith("wrcdesk.games")
        for node in tree.body
        if isinstance(node, ast.ClassDef) and acts(node)
    ]
    assert len(actions) > 60
    frozen = [a for a in actions if dataclasses.is_dataclass(a) and a.__dataclass_params__.frozen]
    assert frozen == actions
