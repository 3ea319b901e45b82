"""Generate river-crossing puzzles and score replies. The `river` program does all the work."""

import json
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ._process import program, scorer

__all__ = ["Entry", "Metadata", "generate", "score", "verdict"]


class Metadata(TypedDict):
    puzzle: str
    crossings: int | None
    time: int | None
    optimal_plans: int
    states: int
    kind: str


class Entry(TypedDict):
    id: str
    question: str
    answer: str
    metadata: Metadata


Range = int | str | Sequence[int]
"""One number, a pair such as `(9, 17)`, or text such as `"9..17"`. Both ends are included."""


def generate(
    count: int | None = None,
    seed: int | None = None,
    *,
    crossings: Range | None = None,
    cast: Range | None = None,
    kind: str | Sequence[str] | None = None,
    impossible: int | None = None,
    unique: bool = False,
) -> list[Entry]:
    """Make a set of puzzles. The arguments are the options of `river generate`, with the same defaults.

    Raises `ValueError` if the request makes no sense or cannot be met.
    """
    options = {
        "count": count,
        "seed": seed,
        "crossings": _as_range(crossings),
        "cast": _as_range(cast),
        "kind": kind if kind is None or isinstance(kind, str) else ",".join(kind),
        "impossible": impossible,
    }
    arguments = [f"--{name}={value}" for name, value in options.items() if value is not None]
    if unique:
        arguments.append("--unique")
    ran = subprocess.run([program(), "generate", *arguments], capture_output=True)
    if ran.returncode != 0:
        raise ValueError(ran.stderr.decode(errors="replace").removeprefix("error: ").strip())
    return [json.loads(line) for line in ran.stdout.splitlines()]


def verdict(reply: str | None, entry: Mapping[str, Any]) -> dict[str, Any]:
    """Give the whole verdict on a reply, with the keys of `river check --json`.

    Raises `ValueError` if the entry's puzzle cannot be read.
    """
    answer: dict[str, Any] = scorer().ask({"puzzle": entry["metadata"]["puzzle"], "reply": reply})
    if answer["error"] and answer["error"]["kind"] == "bad_line":
        raise ValueError(answer["error"]["reason"])
    return answer


def score(reply: str | None, entry: Mapping[str, Any]) -> float:
    """Give 1 for a best answer, the optimum over its time for a slower plan, and 0 for a wrong answer.

    Raises `ValueError` if the puzzle is too large to solve, which a generated one never is.
    """
    points = verdict(reply, entry)["score"]
    if points is None:
        raise ValueError("the search for the optimum met a limit, so the reply has no score")
    return float(points)


def _as_range(ends: Range | None) -> int | str | None:
    if isinstance(ends, range) and ends.step == 1:
        return f"{ends.start}..{ends.stop - 1}"
    if ends is None or isinstance(ends, int | str):
        return ends
    return "..".join(map(str, ends))
