"""The check of the page against the oldest Safari: what it must refuse, and what it must not."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("node") and (ROOT / "node_modules").exists()),
        reason="the check needs Node and `npm ci`",
    ),
]

TOO_NEW = {
    "js": [
        "const query = new URLSearchParams(); query.size;",
        "const { size } = new URLSearchParams();",
        "document.querySelector('dialog')?.showPopover();",
        "document.body.checkVisibility();",
        "URL.canParse('');",
        "Response.json({});",
        "Object.groupBy([], String);",
        "Promise.withResolvers();",
        "AbortSignal.any([]);",
        "Uint8Array.fromBase64('');",
        "new Uint8Array().toBase64();",
        "new Set().union(new Set());",
        "new Map().keys().toArray();",
        "requestIdleCallback(() => {});",
        "window.requestIdleCallback(() => {});",
        "new Highlight();",
        "/a/v.test('');",
    ],
    "css": [
        "a { user-select: none }",
        "a { backdrop-filter: blur(1px) }",
        "a { text-wrap: balance }",
        "a { scrollbar-gutter: stable; -webkit-scrollbar-gutter: stable }",
        "a { align-self: anchor-center }",
        "a { --ink: light-dark(red, blue) }",
        "a { width: 2cap }",
        "a:user-invalid { color: red }",
        "a { & b { color: red } }",
        "a { b { color: red } }",
        "@starting-style { a { color: red } }",
        "@media (scripting: none) { a { color: red } }",
    ],
}
OLD_ENOUGH = {
    "js": [
        "new Map().size; new URLSearchParams().get(''); new Response().json();",
        "const own = { size: 1, union() {} }; own.size; own.union();",
        "function requestIdleCallback() {} requestIdleCallback();",
        "structuredClone([1].toSorted().at(0)); document.body.inert = true;",
    ],
    "css": [
        "a { -webkit-user-select: none; user-select: none }",
        "a:has(b):focus-visible { height: 1dvh; color: color-mix(in srgb, red, blue) }",
        "@container (min-width: 1px) { a { width: 1cqw } }",
    ],
}


def check(folder, samples):
    for suffix, lines in samples.items():
        ending = "export {};" if suffix == "js" else ""
        (folder / f"page.{suffix}").write_text("\n".join([*lines, ending]), "utf-8")
    command = ["node", "scripts/safari.js", folder]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_each_line_that_is_too_new_is_named(tmp_path):
    done = check(tmp_path, TOO_NEW)
    named = re.findall(r"page\.(\w+):(\d+): Safari", done.stderr)
    refused = {TOO_NEW[suffix][int(line) - 1] for suffix, line in named}
    assert (done.returncode, refused) == (1, {*TOO_NEW["js"], *TOO_NEW["css"]})


def test_what_safari_has_passes(tmp_path):
    done = check(tmp_path, OLD_ENOUGH)
    assert (done.returncode, done.stderr) == (0, "")
