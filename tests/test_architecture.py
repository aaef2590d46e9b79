"""Imports point one way, and the rules and solvers stand without any drawing library."""

import ast
import tomllib
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.glob("pnp/**/*.py")
    if path.parent != ROOT / "pnp" or path.name == "api.py"
}

# A layer may import itself and those of a lower rank.
RANKS = {
    "languages": -1,
    "common": 0,
    "press": 1,
    "rulebook": 2,
    "minocard": 3,
    "moon": 3,
    "kit": 4,
    "box": 4,
    "jobs": 5,
    "local": 6,
    "api": 7,
    "web": 7,
    "cli": 8,
}
GAME_LOGIC = [
    module
    for module in MODULES
    if module.split(".")[1] in ("minocard", "moon") and "art" not in module.split(".")
]


@cache
def imports(module):
    """The dotted names of all the modules and members that this module imports."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return found


def importers(prefix):
    """The modules of pnp that import `prefix`, or anything inside it."""
    return {m for m in MODULES if any(f"{name}.".startswith(f"{prefix}.") for name in imports(m))}


def layer(module):
    return module.split(".")[1]


def test_imports_point_one_way():
    assert "pnp.minocard.solver.search" in MODULES
    for module in MODULES:
        for other in map(layer, imports(module) & MODULES.keys()):
            assert other == layer(module) or RANKS[other] < RANKS[layer(module)], (module, other)


def test_game_logic_imports_only_its_own_logic_and_the_common_layer():
    for module in GAME_LOGIC:
        for other in imports(module) & MODULES.keys():
            assert other in GAME_LOGIC or layer(other) == "common", (module, other)


@pytest.mark.parametrize("inner", ["search", "bitboard", "playout"])
def test_the_solvers_masks_and_proofs_stay_inside_it(inner):
    users = importers(f"pnp.minocard.solver.{inner}")
    assert users
    assert all(user.startswith("pnp.minocard.solver.") for user in users)


def test_reading_a_text_knows_nothing_of_setting_it():
    assert not [
        m for m in importers("pnp.rulebook.setting") if ".reading." in m or ".dialects." in m
    ]


def test_only_a_users_own_text_knows_of_the_dialects():
    outside = {m for m in importers("pnp.rulebook.dialects") if ".dialects." not in m}
    assert outside == {"pnp.rulebook.own_text"}
    assert all(".dialects." in module for module in importers("mdit_py_plugins"))


@pytest.mark.parametrize(
    ("library", "doors"),
    [
        ("svgwrite", {"pnp.press.writers.svg"}),
        (
            "reportlab",
            {
                "pnp.press.ink",
                "pnp.press.writers.pdf",
                "pnp.press.writers.pdf_insides",
                "pnp.press.writers.pdf_painter",
                "pnp.press.writers.pdf_text",
            },
        ),
        ("PIL", {"pnp.press.writers.png", "pnp.rulebook.reading.pictures"}),
    ],
)
def test_each_drawing_library_has_few_doors(library, doors):
    assert importers(library) == doors


def test_no_modules_import_each_other():
    graph = {module: imports(module) & MODULES.keys() - {module} for module in MODULES}
    TopologicalSorter(graph).prepare()


def test_the_wheel_takes_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    assert {m for m, path in MODULES.items() if path.name == "__init__.py"} <= set(listed)


@pytest.mark.parametrize("library", ["click", "signal", "multiprocessing", "subprocess", "shutil"])
def test_only_the_front_ends_know_of_terminals_processes_and_disks(library):
    assert all(RANKS[layer(module)] > RANKS["jobs"] for module in importers(library))


def test_only_one_module_reaches_into_reportlab():
    assert importers("reportlab.pdfbase") == {"pnp.press.writers.pdf_insides"}
    reaching = {name for name, path in MODULES.items() if b"canvas._" in path.read_bytes()}
    assert reaching == {"pnp.press.writers.pdf_insides"}
