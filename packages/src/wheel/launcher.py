"""The tickwood command. The folder `app` holds it, with its Java runtime."""

import os
import signal
import sys


def main() -> None:
    """Replaces this process with the command."""
    # Python ignores these, and the command would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    launcher = os.path.join(os.path.dirname(__file__), "app", "bin", "tickwood")
    os.execv(launcher, [launcher, *sys.argv[1:]])
