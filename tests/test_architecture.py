"""Imports point one way, and the rules and solvers stand without any drawing library."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "pnp"
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.glob("*/*.py")
} | {"pnp.api": PACKAGE / "api.py"}

# A layer may import itself and those of a lower rank.
RANKS = {
    "common": 0,
    "press": 1,
    "rulebook": 2,
    "minocard": 3,
    "moon": 3,
    "kit": 4,
    "cli": 5,
    "api": 5,
}
LOGIC = [
    *(f"pnp.minocard.{name}" for name in ("rules", "solver", "generator", "layouts", "report")),
    *(f"pnp.moon.{name}" for name in ("game", "simulation", "generator", "layouts", "report")),
]


def imports(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return found


def layer(module):
    return module.split(".")[1]


def test_imports_point_one_way():
    for module in MODULES:
        for other in map(layer, imports(module) & MODULES.keys()):
            assert other == layer(module) or RANKS[other] < RANKS[layer(module)], (module, other)


@pytest.mark.parametrize("module", LOGIC)
def test_game_logic_reaches_only_its_own_game_and_the_common_layer(module):
    reached = [module]
    for each in reached:
        reached += imports(each) & MODULES.keys() - set(reached)
    assert set(map(layer, reached)) <= {layer(module), "common"}


@pytest.mark.parametrize(
    ("library", "doors"),
    [
        ("svgwrite", {"pnp.press.art"}),
        ("reportlab", {"pnp.press.fonts", "pnp.press.pdf"}),
        ("PIL", {"pnp.press.png", "pnp.rulebook.pictures"}),
    ],
)
def test_each_drawing_library_has_few_doors(library, doors):
    assert {m for m in MODULES if any(name.startswith(library) for name in imports(m))} == doors
