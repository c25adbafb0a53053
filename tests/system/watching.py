"""A running arcbake --watch, for the tests of it and of the preview page."""

import signal
import subprocess
import time
from pathlib import Path

from harness import ARCBAKE, LAUNCHER

# Only a test that has failed waits this long.
PATIENCE_SECONDS = 30


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        time.sleep(0.02)


class Watcher:
    def __init__(self, test, *arguments):
        self.log = Path("watch.log")
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*LAUNCHER, ARCBAKE, "--watch", *arguments],
                stderr=log, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        test.addCleanup(self.stop)
        self.wait_to_hear("watching")

    def wait_to_hear(self, words):
        wait_until(lambda: words in self.log.read_text())

    def stop(self):
        """Presses Ctrl-C, and returns the exit status."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(PATIENCE_SECONDS)
