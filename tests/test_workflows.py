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
