# The README's test command, on the systems that .ci/run does not cover.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        run: python3 -m venv .venv && .venv/bin/python -m pip install -q -e ".[test]" && .venv/bin/python -m pytest -n auto
      - if: runner.os == 'Windows'
        shell: cmd
        env:
          # Without this, py starts the newest Python on the machine, not the one set up above.
          PY_PYTHON: "3.11"
        run: py -m venv .venv && .venv\Scripts\python -m pip install -q -e ".[test]" && .venv\Scripts\python -m pytest -n auto
