"""Packs the command and its runtime as a wheel: build_wheel.py IMAGE VERSION PLATFORM FOLDER"""

import base64
import csv
import hashlib
import io
import stat
import sys
import zipfile
from pathlib import Path
from typing import Iterator, NamedTuple

METADATA = """\
Metadata-Version: 2.1
Name: tickwood
Version: {version}
Summary: Checks, tests, runs and shows BehaviorTree.CPP's XML files. It needs no Java.
License: Apache-2.0. For what it bundles, see tickwood/app/THIRD-PARTY.txt.
Requires-Python: >=3.8
"""

WHEEL = """\
Wheel-Version: 1.0
Generator: tickwood
Root-Is-Purelib: false
Tag: {tag}
"""

ENTRY_POINTS = """\
[console_scripts]
tickwood = tickwood:main
"""


class Member(NamedTuple):
    name: str
    content: bytes
    executable: bool = False


def members_of(image: Path, distribution: str) -> Iterator[Member]:
    yield Member("tickwood/__init__.py", Path(__file__).with_name("launcher.py").read_bytes())
    for file in sorted(filter(Path.is_file, image.rglob("*"))):
        inner = file.relative_to(image)
        # CMake looks for `share` beside the `bin` that holds the command.
        folder = f"{distribution}.data/data" if inner.parts[0] == "share" else "tickwood/app"
        executable = bool(file.stat().st_mode & stat.S_IXUSR)
        yield Member(f"{folder}/{inner}", file.read_bytes(), executable)


def record_of(members: list[Member], name: str) -> Member:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for member in members:
        digest = base64.urlsafe_b64encode(hashlib.sha256(member.content).digest()).rstrip(b"=")
        rows.writerow([member.name, f"sha256={digest.decode()}", len(member.content)])
    rows.writerow([name, "", ""])
    return Member(name, text.getvalue().encode())


def build(image: str, maven_version: str, platform: str, folder: str) -> None:
    version = maven_version.replace("-SNAPSHOT", ".dev0")
    distribution, tag = f"tickwood-{version}", f"py3-none-{platform}"
    info = f"{distribution}.dist-info"
    members = [
        *members_of(Path(image), distribution),
        Member(f"{info}/METADATA", METADATA.format(version=version).encode()),
        Member(f"{info}/WHEEL", WHEEL.format(tag=tag).encode()),
        Member(f"{info}/entry_points.txt", ENTRY_POINTS.encode()),
    ]
    with zipfile.ZipFile(Path(folder, f"{distribution}-{tag}.whl"), "w") as wheel:
        for member in [*members, record_of(members, f"{info}/RECORD")]:
            entry = zipfile.ZipInfo(member.name)
            entry.external_attr = (stat.S_IFREG | (0o755 if member.executable else 0o644)) << 16
            wheel.writestr(entry, member.content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    build(*sys.argv[1:])
