import doctest
import pickle
import sys
from itertools import groupby

import numpy as np
import pytest

import zerna
from zerna import Board, Position

OWARE_ENDING = "1,0,2,0,1,1/0,2,0,1,1,0/20,19/s"


def move_values(case):
    pairs = (each.split(":") for each in case["moves"].split())
    return {move: int(value) for move, value in pairs}


def test_the_packages_own_example():
    assert doctest.testmod(zerna) == (0, 2)


def test_values_agree_with_the_cases_alone_and_in_batches(cases):
    for game, group in groupby(cases("values.tsv"), lambda case: case["game"]):
        group = list(group)
        texts = [case["position"] for case in group]
        rows = np.array([Position(game, text).array() for text in texts])
        values = [int(case["value"]) for case in group]
        # The second time, the table answers.
        for positions in (rows, texts, np.asfortranarray(rows, np.float32)):
            assert zerna.solve_many(game, positions).tolist() == values
            labels = zerna.solve_many(game, positions, all_moves=True)
            assert [row.compressed().tolist() for row in labels] == [
                list(move_values(case).values()) for case in group
            ]
        solution = zerna.solve(game, texts[0], all_moves=True)
        assert (solution.value, solution.moves) == (values[0], move_values(group[0]))
        assert solution.best == max(solution.moves, key=solution.moves.get)
        assert Board(game, texts[0], solution.line).is_over


@pytest.mark.parametrize("game", ["kalah", "classic", "oware", "bestemshe", "mangala", "tchuka"])
def test_a_batch_gives_what_solve_gives(game):
    rows = zerna.sample(game, 30, seeds=range(3, 7), seed=1)
    labels = zerna.solve_many(game, rows, all_moves=True)
    assert np.array_equal(labels.filled().argmax(axis=1), labels.argmax(axis=1))
    for row, moves, value in zip(rows, labels, zerna.solve_many(game, rows), strict=True):
        solution = zerna.solve(game, row, all_moves=True)
        assert Position(game, row).array().tolist() == row.tolist()
        assert solution.value == value
        assert solution.moves == {str(pit + 1): moves[pit] for pit in np.flatnonzero(~moves.mask)}


def test_a_finished_row_has_its_final_value_and_no_move():
    rows = [[0, 0, 0, 0, 0, 0, 20, 1, 2, 0, 0, 0, 0, 25], [0, 0, 0, 0, 0, 1, 30, 5, *[0] * 5, 12]]
    assert zerna.solve_many("kalah", rows).tolist() == [-8, 14]
    assert zerna.solve_many("kalah", rows, all_moves=True).count(axis=1).tolist() == [0, 1]
    assert zerna.solve_many("kalah", []).shape == (0,)
    assert zerna.solve_many("kalah", zerna.sample("kalah", 0), all_moves=True).shape == (0, 6)


def test_samples_repeat_by_their_seed_and_are_even():
    rows = zerna.sample("kalah:pits=2,seeds=1", 8000, seeds=3, seed=5)
    assert np.array_equal(rows, zerna.sample("kalah:pits=2,seeds=1", 8000, seeds=3, seed=5))
    assert (rows.sum(axis=1) == 4).all()
    boards, counts = np.unique(rows[:, [0, 1, 3, 4]], axis=0, return_counts=True)
    assert len(boards) == 12, "of the 20 ways to lay 3 seeds, 8 leave a row empty"
    assert counts.min() > 550
    openings = {tuple(Position("kalah").play(pit).array()) for pit in range(1, 7)}
    assert set(map(tuple, zerna.sample("kalah", 200, moves=1, seed=1))) == openings
    assert len(np.unique(zerna.sample("oware", 50, seed=1), axis=0)) > 40
    assert zerna.sample("toguz", 50, moves=60, seed=1)[:, 20:].max() == 2, "a tuzdyk is marked"


def test_a_level_repeats_by_its_seed_and_perfect_is_exact():
    moves = [zerna.best_move(Position("kalah"), 2, seed=seed).move for seed in [*range(20)] * 2]
    assert moves[:20] == moves[20:]
    assert len(set(moves)) > 1
    position = Position("kalah:pits=4,seeds=3")
    assert zerna.best_move(position) == zerna.Choice(zerna.solve(position).best, exact=True)


def test_a_review_keeps_proofs_and_estimates_apart():
    board = Board("kalah:pits=4,seeds=3")
    values = zerna.solve(board, all_moves=True).moves
    worst = min(values, key=values.get)
    board.push(worst)
    [judged] = zerna.review(zerna.Record(board))
    assert (judged.move, judged.by) == (worst, zerna.SOUTH)
    assert judged.loss == zerna.Exact(max(values.values()) - values[worst], "seeds")
    first, second = zerna.review(Board("toguz", moves="7 9"))
    assert (first.move, second.by) == ("7", zerna.NORTH)
    assert isinstance(first.before, zerna.Estimate)
    assert not hasattr(first.loss, "value")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: zerna.solve("kalah", "0,0,0,0,0,0/1,0,0,0,0,0/0,0/s"), ValueError, "over"),
        (lambda: zerna.solve("kalah", time=-1), ValueError, "time cannot be -1"),
        (lambda: zerna.solve("toguz", time=0.01), zerna.UnsolvedError, "from -1 to 1"),
        (lambda: zerna.best_move(Position("kalah"), 9), ValueError, "no level"),
        (lambda: zerna.review("kalah"), TypeError, "Board or a Record"),
        (lambda: zerna.configure(memory=2), ValueError, "in bytes"),
        (lambda: zerna.solve_many("kalah", [[4] * 12]), ValueError, "12 numbers"),
        (lambda: zerna.solve_many("kalah", [4] * 14), ValueError, "a row for each"),
        (lambda: zerna.solve_many("kalah", [[1] * 14, [-1] * 14]), ValueError, r"\[1\]: -1"),
        (lambda: zerna.solve_many("kalah", [[0.5] * 14]), ValueError, "0.5 is not"),
        (lambda: zerna.solve_many("kalah", [[65537] * 14]), ValueError, "65537 is not"),
        (lambda: zerna.solve_many("kalah", [[30000] * 14]), ValueError, "at most 288"),
        (lambda: zerna.solve_many("oware", [OWARE_ENDING, "?"]), ValueError, r"\[1\]: cannot"),
        (lambda: zerna.solve_many("oware", OWARE_ENDING), TypeError, "use solve"),
        (lambda: zerna.solve_many("toguz", [Position("toguz")], time=0.01), RuntimeError, "0"),
        (lambda: zerna.sample("kalah", 1, seeds=49), ValueError, "has 48"),
        (lambda: zerna.sample("kalah", 1, seeds=1), ValueError, "no such position"),
        (lambda: zerna.sample("kalah", 1, seeds=(4, 9)), TypeError, "range"),
        (lambda: zerna.solve("kalah", [4] * 13), ValueError, "13 numbers"),
        (lambda: zerna.sample("kalah", -1), ValueError, "count"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause) as caught:
        call()
    assert pickle.loads(pickle.dumps(caught.value)).args == caught.value.args


@pytest.mark.skipif(sys.platform == "win32", reason="it sends itself a signal")
@pytest.mark.parametrize(
    ("work", "status"),
    [
        ("zerna.solve('kalah:pits=9,seeds=9', time=1e6, progress=True)", "Solving: the value"),
        ("zerna.best_move(zerna.Position('bao'), 8, time=1e6, progress=True)", "Thinking"),
        ("zerna.solve_many('oware', zerna.sample('oware', 10**5, seeds=range(2, 49)))", ""),
    ],
)
def test_long_work_lets_threads_run_shows_progress_and_stops_on_ctrl_c(python, work, status):
    script = f"""
import io, signal, sys, threading, time, zerna
sys.stderr = shown = io.StringIO()
def interrupt():
    time.sleep(0.3)
    while {status!r} not in shown.getvalue():
        time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)
# A shell's background job starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
zerna.configure(memory=64 << 20)
threading.Thread(target=interrupt).start()
try:
    {work}
except KeyboardInterrupt:
    print(zerna.solve("kalah:pits=3,seeds=2,capture=empty").value)
"""
    assert python(script).strip() == "4"


@pytest.mark.parametrize("method", ["spawn"] + ["fork"] * (sys.platform == "linux"))
def test_a_pool_of_processes_solves_what_its_parent_does(python, method):
    script = f"""
import multiprocessing, zerna
if __name__ == "__main__":
    positions = [zerna.Position("kalah:seeds=2").play(pit) for pit in range(1, 7)]
    expected = zerna.solve_many("kalah:seeds=2", positions).tolist()
    with multiprocessing.get_context({method!r}).Pool(2) as pool:
        print([each.value for each in pool.map(zerna.solve, positions)] == expected)
"""
    assert python(script).strip() == "True"


def test_tables_are_kept_in_the_programs_folder(python, tmp_path):
    python("import zerna; zerna.solve('kalah:seeds=2')", ZERNA_HOME=str(tmp_path))
    assert any((tmp_path / "tables/6-both-owner-empty-row").iterdir())
    warned = """
import warnings, zerna
with warnings.catch_warnings(record=True) as caught:
    zerna.solve('kalah:seeds=2')
print(caught[0].message)
"""
    assert "cannot save tables" in python(warned, ZERNA_HOME=str(tmp_path / "script.py"))
