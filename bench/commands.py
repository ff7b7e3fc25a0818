#!/usr/bin/env python3
"""Times each command as a whole process, on trees of about 100, 1,000 and 10,000 nodes."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

TICKWOOD = Path(__file__).resolve().parent.parent / "tickwood"
SIZES = (100, 1_000, 10_000)
RUNS = 3
STEP = """<ReactiveSequence><IsReady/><IsClear at="{{p{0}}}"/>
<Parallel><Look found="{{p{0}}}"/><Script code="n{0} := {0}"/></Parallel></ReactiveSequence>
"""
NODES_IN_A_STEP = 6
MODEL = """<TreeNodesModel><Condition ID="IsReady" _kind="invariant"/>
<Condition ID="IsClear"><input_port name="at"/></Condition>
<Action ID="Look"><output_port name="found"/></Action></TreeNodesModel>"""
ASSERTIONS = """<!-- tickwood-assert possible succeeded(root) -->
<!-- tickwood-assert started(root) leads to !running(root) -->"""
COMMANDS = (
    "check tree.xml",
    "explain tree.xml",
    "verify asserted.xml",
    "optimize tree.xml",
    "migrate old.xml",
    "run --ticks 1 tree.xml",
    "test scenario.json",
    "profile tree.xml --scenario scenario.json",
    "view tree.xml --scenario scenario.json --out page.html",
)


def write_inputs(folder: Path, nodes: int) -> None:
    steps = "".join(STEP.format(number) for number in range(nodes // NODES_IN_A_STEP))
    tree = f'<BehaviorTree ID="Main"><Sequence>{steps}</Sequence></BehaviorTree>{MODEL}'
    (folder / "tree.xml").write_text(f'<root BTCPP_format="4">{tree}</root>')
    asserted = tree.replace("<Sequence>", ASSERTIONS + "<Sequence>")
    (folder / "asserted.xml").write_text(f'<root BTCPP_format="4">{asserted}</root>')
    old = tree.replace("ReactiveSequence", "SequenceStar")
    (folder / "old.xml").write_text(f'<root BTCPP_format="3">{old}</root>')
    scenario = {"tree": "tree.xml", "period_ms": 100, "ticks": 20}
    (folder / "scenario.json").write_text(json.dumps(scenario))


def seconds(command: str, folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run([str(TICKWOOD), *command.split()], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    subprocess.run([TICKWOOD, "--version"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(nodes)) for nodes in SIZES]
        for folder, nodes in zip(folders, SIZES):
            folder.mkdir()
            write_inputs(folder, nodes)
        print(f"{'nodes':10}" + "".join(f"{nodes:10,}" for nodes in SIZES))
        for command in COMMANDS:
            runs = [[seconds(command, folder) for _ in range(RUNS)] for folder in folders]
            cells = "".join(f"{statistics.median(times):8.2f} s" for times in runs)
            print(f"{command.split()[0]:10}{cells}")


if __name__ == "__main__":
    main()
