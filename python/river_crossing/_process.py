"""Finds the `river` program, and keeps one `river score` open for each process."""

import atexit
import functools
import importlib.metadata
import json
import os
import subprocess
import threading
from typing import Any


@functools.cache
def program() -> str:
    """The program that was installed with this module, whatever is on the path."""
    for file in importlib.metadata.files("river-crossing") or []:
        if file.name in ("river", "river.exe"):
            return os.fspath(file.locate())
    raise FileNotFoundError("the `river` program is missing; install river-crossing again")


class Scorer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._river: subprocess.Popen[bytes] | None = None

    def ask(self, question: object) -> Any:
        line = json.dumps(question, ensure_ascii=False).encode(errors="replace") + b"\n"
        with self._lock:
            if self._river is None or self._river.poll() is not None:
                self._river = subprocess.Popen([program(), "score"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            assert self._river.stdin and self._river.stdout
            try:
                self._river.stdin.write(line)
                self._river.stdin.flush()
                return json.loads(self._river.stdout.readline())
            except BaseException:
                # Otherwise an interrupted question's answer would be taken for the next one's.
                self.close()
                raise

    def close(self) -> None:
        river, self._river = self._river, None
        if river is not None:
            river.kill()
            river.communicate()


# A forked child inherits its parent's entry, and must leave those pipes alone.
_scorers: dict[int, Scorer] = {}


def scorer() -> Scorer:
    return _scorers.setdefault(os.getpid(), Scorer())


atexit.register(lambda: scorer().close())
