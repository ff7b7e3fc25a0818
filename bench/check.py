#!/usr/bin/env python3
"""Times `tickwood check --compat` as a whole process, against an empty Java program.

Exits 1 if a target is missed.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TICKWOOD = Path(__file__).resolve().parent.parent / "tickwood"
COPIES = 10


def tool(name: str) -> str:
    """The JDK that the launcher uses."""
    home = os.environ.get("JAVA_HOME")
    return str(Path(home, "bin", name)) if home else name


def check(path: Path) -> list[str]:
    return [str(TICKWOOD), "check", "--compat", str(path)]


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode != 0 and "Checked" not in done.stderr:
        sys.exit(f"{' '.join(command)} failed: {done.stderr}")
    return elapsed


def medians(commands: list[list[str]], runs: int) -> list[float]:
    """Takes the commands in turn, so that other load falls on all alike. The first round warms up."""
    rounds = [[seconds(command) for command in commands] for _ in range(runs + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="one tree, such as one of Nav2's")
    parser.add_argument("corpus", type=Path, help="a folder of trees")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "Empty.java")
        source.write_text("class Empty { public static void main(String[] arguments) {} }")
        subprocess.run([tool("javac"), str(source)], check=True)
        copies = Path(scratch, "copies")
        for number in range(COPIES):
            shutil.copytree(arguments.corpus, copies / str(number))
        commands = [[tool("java"), "-cp", scratch, "Empty"]]
        commands += [check(path) for path in (arguments.tree, arguments.corpus, copies)]
        empty, one, corpus, many = medians(commands, arguments.runs)

    rows = [
        ("one tree", one, one / empty, 8, "the empty program"),
        ("the corpus", corpus, corpus / empty, 35, "the empty program"),
        (f"{COPIES} times the corpus", many, many / corpus, COPIES, "the corpus"),
    ]
    print(f"{'empty Java program':22}{empty * 1000:7.0f} ms")
    for name, took, ratio, target, base in rows:
        verdict = "met" if ratio <= target else "MISSED"
        print(f"{name:22}{took * 1000:7.0f} ms {ratio:5.1f}x {base}; target {target}x {verdict}")
    return 0 if all(ratio <= target for _, _, ratio, target, _ in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
