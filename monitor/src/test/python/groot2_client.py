"""An independent client of the Groot2 protocol, which checks a server of trees/door.xml.

Usage: groot2_client.py PORT CHECK. It has the tree ticked by printing "tick", and reads the
root's status from its standard input when that tick has ended.
"""

import json
import select
import struct
import sys
import time
import uuid
import xml.etree.ElementTree as ElementTree

import msgpack
import zmq

ROOT, IS_OPEN, PASS, SEQUENCE, SCRIPT, WALK = range(1, 7)
PORT = int(sys.argv[1])

context = zmq.Context()
context.setsockopt(zmq.RCVTIMEO, 20_000)
context.setsockopt(zmq.LINGER, 0)
requests = context.socket(zmq.REQ)
requests.connect(f"tcp://127.0.0.1:{PORT}")
notices = context.socket(zmq.SUB)
notices.subscribe(b"")
notices.connect(f"tcp://127.0.0.1:{PORT + 1}")


def same(found: object, expected: object) -> None:
    assert found == expected, f"expected {expected!r}, found {found!r}"


def exchange(*frames: bytes) -> list[bytes]:
    requests.send_multipart(frames)
    return list(requests.recv_multipart())


def header(letter: str) -> bytes:
    return struct.pack("<BcI", 2, letter.encode(), 0x01020304)


def ask(letter: str, body: object = None) -> bytes | None:
    text = body if isinstance(body, str) else json.dumps(body)
    reply = exchange(header(letter), *([] if body is None else [text.encode()]))
    same(reply[0][:6], header(letter))
    same(uuid.UUID(bytes=reply[0][6:]).version, 4)
    return reply[1] if len(reply) > 1 else None


def fetch(letter: str, body: object = None) -> bytes:
    reply = ask(letter, body)
    assert reply is not None, f"{letter} has no body"
    return reply


def start_tick() -> None:
    print("tick", flush=True)


def tick() -> str:
    start_tick()
    return input()


def is_blocked() -> bool:
    return not select.select([sys.stdin], [], [], 0.1)[0]


def statuses() -> dict[int, int]:
    return dict(struct.iter_unpack("<HB", fetch("S")))


def hook(uid: int, position: int, mode: int, status: str, once: bool = False) -> dict[str, object]:
    return {
        "uid": uid,
        "position": position,
        "mode": mode,
        "desired_status": status,
        "enabled": True,
        "once": once,
    }


def check_tree() -> None:
    text = fetch("T")
    assert text.startswith(b'<root BTCPP_format="4">'), text
    root = ElementTree.fromstring(text)
    trees = root.findall("BehaviorTree")
    same(
        [tree.attrib for tree in trees],
        [{"ID": "Door", "_fullpath": ""}, {"ID": "Pass", "_fullpath": "Pass::3"}],
    )
    nodes = {int(node.attrib["_uid"]): node for node in root.iterfind(".//*[@_uid]")}
    same(sorted(nodes), [1, 2, 3, 4, 5, 6])
    same(nodes[ROOT].attrib["name"], 'say "<a>" & go')
    same((nodes[PASS].tag, nodes[PASS].attrib["_fullpath"]), ("SubTree", "Pass::3"))
    same(nodes[WALK].attrib, {"name": "Walk", "_uid": "6", "pace": "{pace}"})
    models = {(model.tag, model.attrib["ID"]) for model in root.iterfind("TreeNodesModel/*")}
    assert {("Condition", "IsOpen"), ("Action", "Walk"), ("Control", "Fallback")} <= models, models


def check_statuses() -> None:
    same(set(statuses().values()), {0})
    same(tick(), "RUNNING")
    same(statuses(), {ROOT: 1, IS_OPEN: 12, PASS: 1, SEQUENCE: 1, SCRIPT: 2, WALK: 1})
    tick()
    same(tick(), "FAILURE")
    same(statuses(), {ROOT: 13, IS_OPEN: 13, PASS: 11, SEQUENCE: 11, SCRIPT: 12, WALK: 11})


def check_blackboards() -> None:
    root = {"speed": 2.5, "label": "käse", "lit": True, "floor": 3}
    same(msgpack.unpackb(fetch("B", "Door;nothing")), {"Door": root})
    same(msgpack.unpackb(fetch("B", "Pass::3")), {"Pass::3": None, "ROOT": root})
    tick()
    same(msgpack.unpackb(fetch("B", "Pass::3"))["Pass::3"], {"steps": 7})
    same(fetch("B", "nothing"), b"\xc0")


def check_recording() -> None:
    assert abs(int(fetch("r", "start")) / 1e6 - time.time()) < 60
    tick()
    records = list(struct.iter_unpack("<6sHB", fetch("t")))
    same(
        [(uid, code) for _, uid, code in records],
        [(ROOT, 1), (IS_OPEN, 2), (PASS, 1), (SEQUENCE, 1), (SCRIPT, 2), (WALK, 1), (IS_OPEN, 0)],
    )
    times = [int.from_bytes(micros, "little") for micros, _, _ in records]
    assert times == sorted(times) and 0 < times[-1] < 60e6, times
    same(fetch("t"), b"")
    for _ in range(300):
        tick()
    same(len(fetch("t")), 9 * 1000)
    same(ask("r", "stop"), None)
    tick()
    same(fetch("t"), b"")


def check_breakpoints() -> None:
    # A subscription takes hold some time after it is made.
    ask("I", hook(ROOT, 0, 1, "FAILURE"))
    while not notices.poll(50):
        same(tick(), "FAILURE")
    while notices.poll(50):
        notices.recv_multipart()
    ask("R", {"uid": ROOT, "position": 0})

    ask("I", hook(WALK, 0, 0, "SKIPPED"))
    start_tick()
    notice = notices.recv_multipart()
    same((len(notice[0]), notice[0][:2], notice[1]), (6, b"\x02N", b"6"))
    assert is_blocked()
    same(statuses()[SEQUENCE], 1)
    ask("U", {"uid": WALK, "position": 0, "desired_status": "SUCCESS", "remove_when_done": True})
    same(input(), "SUCCESS")
    same(json.loads(fetch("D")), [])

    releases: list[tuple[str, object]] = [
        ("X", None),
        ("A", None),
        ("R", {"uid": ROOT, "position": 1}),
        ("I", hook(ROOT, 1, 1, "SKIPPED")),
    ]
    for letter, body in releases:
        ask("I", hook(ROOT, 1, 0, "SUCCESS"))
        start_tick()
        notices.recv_multipart()
        assert is_blocked()
        ask(letter, body)
        assert input() != "SUCCESS", f"{letter} forced a result"


def check_replacing() -> None:
    hooks = [hook(IS_OPEN, 0, 1, "FAILURE", once=True), hook(WALK, 1, 1, "SUCCESS")]
    ask("I", [*hooks, hook(999, 0, 0, "SUCCESS")])
    same(json.loads(fetch("D")), hooks)
    same([tick(), tick()], ["FAILURE", "SUCCESS"])
    ask("X")
    same(json.loads(fetch("D")), [{**hooks[1], "enabled": False}])
    same(tick(), "RUNNING")


def check_vanishing() -> None:
    ask("I", hook(ROOT, 0, 0, "SUCCESS"))
    requests.close()
    same([tick(), tick()], ["RUNNING", "RUNNING"])


def check_errors() -> None:
    wrong = [
        [b"\x02T"],
        [header("?")],
        [header("B")],
        [header("I"), b"{"],
        [header("I"), b""],
        [header("I"), b'{"uid": 1}'],
        [header("R"), b'{"uid": 1, "position": 0}'],
        [header("U"), json.dumps({**hook(1, 0, 0, "SUCCESS"), "remove_when_done": True}).encode()],
    ]
    for frames in wrong:
        reply = exchange(*frames)
        assert len(reply) == 2 and reply[0] == b"error" and reply[1], (frames, reply)
    same(tick(), "RUNNING")
    same(statuses()[WALK], 1)


globals()["check_" + sys.argv[2]]()
