import hashlib
import re

import pytest

import zerna

SMALL = "kalah:pits=4,seeds=3"


@pytest.mark.parametrize(
    ("game", "digest"), [("kalah", "30b21779969adf94"), (SMALL, "1d5bd2c7b40af0f7")]
)
def test_version_1_never_changes(game, digest):
    asked = []

    def policy(position):
        asked.append(str(position))
        return position.legal_moves[0]

    assert zerna.grade(policy, game, version=1).positions == len(set(asked)) == 1000
    assert hashlib.sha256("\n".join(asked).encode()).hexdigest()[:16] == digest


def test_perfect_play_has_full_marks():
    marks = zerna.grade(lambda position: int(zerna.solve(position).best), SMALL)
    assert (marks.best_share, marks.mean_loss, marks.thrown_wins, marks.worst) == (1, 0, 0, [])


def test_the_marks_are_those_that_solve_gives():
    values = []

    def last_pit(position):
        solution = zerna.solve(position, all_moves=True)
        values.append((solution.value, solution.moves[position.legal_moves[-1]]))
        return "abcd"[int(position.legal_moves[-1]) - 1]

    marks = zerna.grade(last_pit, SMALL, site="https://example.org/zerna/")
    losses = [best - played for best, played in values]
    kept = [played > 0 for best, played in values if best > 0]
    assert marks.best_share == pytest.approx(losses.count(0) / 1000)
    assert marks.mean_loss == pytest.approx(sum(losses) / 1000)
    assert marks.thrown_wins == pytest.approx(kept.count(False) / len(kept))
    assert [each.loss for each in marks.worst] == sorted(losses, reverse=True)[:5]
    link = f"https://example.org/zerna/#/analysis/1?game={SMALL}&start={marks.worst[0].position}"
    assert f"{link}&moves=" in str(marks)
    assert link.replace("&", "&amp;") in marks._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ((lambda position: 0, SMALL), zerna.IllegalMoveError, "gave 0 in .*count from 1"),
        ((lambda position: None, SMALL), TypeError, "gave None"),
        ((SMALL, SMALL), TypeError, "function"),
        ((str, "oware"), ValueError, "kalah and classic"),
        ((str, "kalah:pits=1"), ValueError, "no close position"),
    ],
)
def test_bad_input_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        zerna.grade(*arguments)


@pytest.mark.parametrize(("example", "size"), [("alpha_beta", "3"), ("q_learning", "8000")])
def test_each_example_gets_better(root, python, example, size):
    printed = python((root / f"python/examples/{example}.py").read_text(), size)
    losses = [float(each) for each in re.findall(r"([\d.]+) seeds lost", printed)]
    assert losses[-1] < 0.8 * losses[0]
    assert "#/analysis/" in printed


def test_the_manuals_code_runs(root, python):
    manual = (root / "docs/python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert "Best moves" in python("\n".join(blocks))
