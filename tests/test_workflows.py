import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]


def test_macos_and_windows_run_the_test_command_as_the_readme_gives_it():
    (command,) = re.findall(r"^python3 .*pytest.*", (ROOT / "README.md").read_text("utf-8"), re.M)
    on_windows = command.replace("python3", "py").replace(".venv/bin/", ".venv\\Scripts\\")
    workflow = yaml.safe_load((ROOT / ".github/workflows/tests.yml").read_bytes())
    steps = workflow["jobs"]["tests"]["steps"]
    assert [step["run"] for step in steps if "run" in step] == [command, on_windows]


def test_windows_runs_the_python_that_was_set_up():
    workflow = yaml.safe_load((ROOT / ".github/workflows/tests.yml").read_bytes())
    steps = workflow["jobs"]["tests"]["steps"]
    (setup,) = (step for step in steps if "setup-python" in step.get("uses", ""))
    (windows,) = (step for step in steps if step.get("run", "").startswith("py "))
    assert windows["env"]["PY_PYTHON"] == setup["with"]["python-version"]


def test_the_pages_actions_are_recent_enough_to_run_on_node_24():
    workflow = (ROOT / ".github/workflows/site.yml").read_text("utf-8")
    versions = dict(re.findall(r"actions/(\S*pages\S*)@v(\d+)", workflow))
    assert versions.keys() == {"upload-pages-artifact", "deploy-pages"}
    assert all(int(version) >= 5 for version in versions.values())
