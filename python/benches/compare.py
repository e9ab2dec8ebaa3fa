"""Times the batches and the vector environment beside what they replace, and prints the ratios.

It needs a release build of the wheel with its `gymnasium` extra, and the package `open_spiel`.
"""

import argparse
import http.client
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

import zerna
from zerna.gymnasium import VectorEnv

ROUNDS = 3


def compare(unit: str, **contestants: Callable[[], int]) -> None:
    """Each does its work in turn, and says how much that was. The first is the yardstick."""
    rates: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(ROUNDS):
        for name, work in contestants.items():
            began = time.perf_counter()
            rates[name].append(work() / (time.perf_counter() - began))
    medians = {name: statistics.median(each) for name, each in rates.items()}
    yardstick = next(iter(medians.values()))
    for name, rate in medians.items():
        print(f"{name:20} {rate:14,.0f} {unit} a second {rate / yardstick:10,.2f}x", flush=True)


def text_of(row: NDArray[np.int16]) -> str:
    own, other = (",".join(map(str, pits)) for pits in (row[:6], row[7:13]))
    return f"{own}/{other}/{row[6]},{row[13]}/s"


def endings(server: str) -> None:
    rows = zerna.sample("kalah", 1_000_000, seeds=range(8, 21), seed=1)
    values = zerna.solve_many("kalah", rows)
    asked = [(text_of(row), value) for row, value in zip(rows[:2000], values, strict=False)]
    command = [server, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        address = next(
            found[1] for it in process.stdout if (found := re.search(r"//([\d.:]+)", it))
        )
        connection = http.client.HTTPConnection(address)

        def ask(start: str, **question: object) -> Any:
            question["line"] = {"game": "kalah", "start": start, "moves": []}
            connection.request("POST", "/api/ask", json.dumps(question).encode())
            return json.load(connection.getresponse())

        def best_moves() -> int:
            """The cheapest question, which gives a proved move but no value."""
            for start, _ in asked:
                assert ask(start, ask="best", level="perfect", seed=1)["exact"]
            return len(asked)

        def analyses() -> int:
            for start, value in asked[:100]:
                assert ask(start, ask="analyse")["best"]["value"]["seeds"] == value
            return 100

        try:
            best_moves()
            compare(
                "positions",
                http_best=best_moves,
                http_analyse=analyses,
                values=lambda: len(zerna.solve_many("kalah", rows)),
                all_moves=lambda: len(zerna.solve_many("kalah", rows, all_moves=True)),
            )
        finally:
            process.terminate()


def middlegames(program: str, home: Path) -> None:
    rows = zerna.sample("kalah", 10_000, moves=range(10, 21), seed=1)
    texts = [text_of(row) for row in rows]
    print(f"The median has {np.median(48 - rows[:, 6] - rows[:, 13]):.0f} seeds in its pits.")
    began = time.perf_counter()
    command = [program, "solve", "--json"]
    alone = [subprocess.check_output([*command, "--position", text]) for text in texts[:1000]]
    yardstick = time.perf_counter() - began
    print(f"1000 processes: {yardstick:.1f} s")
    for count in (1000, 10_000):
        (home / "positions").write_text("\n".join(texts[:count]))
        with open(home / "answers", "w+") as answers:
            began = time.perf_counter()
            batch = subprocess.Popen([*command, "--batch", home / "positions"], stdout=answers)
            peak = os.wait4(batch.pid, 0)[2].ru_maxrss >> 10
            seconds = time.perf_counter() - began
            answers.seek(0)
            values = [json.loads(line)["value"] for line in answers]
        assert len(values) == count and values[:1000] == [json.loads(it)["value"] for it in alone]
        ratio = yardstick / 1000 / (seconds / count)
        print(f"A batch of {count}: {seconds:.1f} s, {ratio:.1f}x, {peak} MiB at most")


def environments() -> None:
    """In a step, the agent sees the board and its moves, and plays; then the opponent replies."""
    game, choose = pyspiel.load_game("mancala"), random.Random(1).choice

    def open_spiel(steps: int = 300_000) -> int:
        state = game.new_initial_state()
        for _ in range(steps):
            state.observation_tensor(0)
            state.apply_action(choose(state.legal_actions()))
            while (player := state.current_player()) == 1:
                state.apply_action(choose(state.legal_actions()))
            if player < 0:
                state.returns()
                state = game.new_initial_state()
        return steps

    # OpenSpiel plays on after a majority.
    boards = VectorEnv("kalah:majority=off", "random", num_envs=8192)
    chance, bits = np.random.default_rng(1), 1 << np.arange(6, dtype=np.int8)
    # For each mask, its actions over and over; 60 is a multiple of any number of them.
    choices = np.array([np.resize(np.flatnonzero(mask & bits), 60) for mask in range(64)]).ravel()

    def vector_env(calls: int = 600) -> int:
        _, infos = boards.reset(seed=1)
        steps = 0
        for _ in range(calls):
            masks = (infos["action_mask"] @ bits).astype(np.intp)
            # A step that only restarts a game is not counted.
            steps += int(np.count_nonzero(masks))
            actions = choices[60 * masks + chance.integers(60, size=len(masks))]
            *_, infos = boards.step(actions)
        return steps

    compare("steps", open_spiel=open_spiel, vector_env=vector_env)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=["endings", "middlegames", "environments"])
    parser.add_argument("zerna", nargs="?", default="zerna", help="the program to compare with")
    parser.add_argument("--table", metavar="SEEDS", help="store such a table first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ZERNA_HOME"] = folder
        if arguments.work == "environments":
            environments()
        else:
            if arguments.table:
                build = [arguments.zerna, "table", "build", "--seeds", arguments.table]
                subprocess.run(build, check=True)
            if arguments.work == "endings":
                endings(arguments.zerna)
            else:
                middlegames(arguments.zerna, Path(folder))
