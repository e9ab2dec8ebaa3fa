import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """No test may touch the user's own tables."""
    os.environ["ZERNA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def cases():
    def read(name):
        with open(ROOT / "cases" / name, encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    return read


@pytest.fixture
def python(tmp_path):
    """Runs a script in a process of its own, and gives what it printed."""

    def run(source, *arguments, **variables):
        script = tmp_path / "script.py"
        script.write_text(source, encoding="utf-8")
        command, env = [sys.executable, script, *arguments], os.environ | variables
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=600)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run
