"""Runs the steps of the composite action in $GITHUB_ACTION_PATH: run_action.py [INPUT=VALUE]..."""

import os
import re
import subprocess
import sys
from pathlib import Path

import yaml  # type: ignore[import]

action = yaml.safe_load(Path(os.environ["GITHUB_ACTION_PATH"], "action.yml").read_text())
inputs = {name: about["default"] for name, about in action["inputs"].items()}
inputs.update(given.partition("=")[::2] for given in sys.argv[1:])
for step in action["runs"]["steps"]:
    variables = {
        name: re.sub(r"\$\{\{ inputs\.(\w+) }}", lambda use: str(inputs[use[1]]), value)
        for name, value in step["env"].items()
    }
    code = subprocess.call([step["shell"], "-e", "-c", step["run"]], env=os.environ | variables)
    if code != 0:
        sys.exit(code)
