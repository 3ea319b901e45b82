"""Registers river crossings as a task in reasoning-gym, and scores a small data set."""

from dataclasses import dataclass
from typing import Any

from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import create_dataset, register_dataset

import river_crossing


@dataclass
class RiverConfig:
    size: int = 100
    seed: int | None = None
    crossings: tuple[int, int] = (7, 17)
    impossible: int = 0


class RiverDataset(ProceduralDataset):
    def __init__(self, config: RiverConfig) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        self.entries = river_crossing.generate(
            count=self.size, seed=self.seed, crossings=config.crossings, impossible=config.impossible
        )

    def __getitem__(self, idx: int) -> dict[str, Any]:
        entry = self.entries[idx]
        return {**entry, "metadata": {**entry["metadata"], "source_dataset": "river_crossing", "source_index": idx}}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return river_crossing.score(answer, entry)


register_dataset("river_crossing", RiverDataset, RiverConfig)

if __name__ == "__main__":
    data = create_dataset("river_crossing", size=50, seed=1, impossible=10)
    print("the answers score", sum(data.score_answer(entry["answer"], entry) for entry in data))
    print("giving up scores", sum(data.score_answer("Impossible", entry) for entry in data))
