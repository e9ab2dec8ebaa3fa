import copy
import io
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import zerna
from zerna import Board, Game, Position, Record

THREES = "title = 'Трійки <b>'\nboard = { columns = 4, seeds = 3 }\ncapture = { take = 'last', counts = [3] }"  # noqa: E501


def test_whole_games_end_as_the_cases_say(cases):
    for case in cases("kalah-games.tsv"):
        board = Board(case["game"], moves=case["moves"])
        assert ",".join(map(str, board.position.scores)) == case["score"]
        assert board.is_over
        assert board.winner == {"south": zerna.SOUTH, "north": zerna.NORTH}.get(case["result"])


def test_moves_are_played_and_taken_back():
    board = Board("kalah")
    board.push(np.int64(3))
    assert board.turn == zerna.SOUTH
    assert board.legal_moves == ["1", "2", "4", "5", "6"]
    twin = board.copy()
    board.push("f")
    assert board.position.pits == ((4, 4, 0, 5, 5, 0), (5, 5, 5, 5, 4, 4))
    assert board.position.array().tolist() == [5, 5, 5, 5, 4, 4, 0, 4, 4, 0, 5, 5, 0, 2]
    assert board != twin
    assert board.pop() == "6"
    assert board == twin == Board("kalah", moves=[3]) == eval(repr(twin))
    assert Board(twin, moves="6").moves == ["3", "6"]


def test_only_a_board_ends_a_game_by_repetition():
    board = Board("oware", "0,0,0,0,0,1/0,0,0,0,0,1/23,23/s")
    position = board.position
    while not board.is_over:
        position = position.play(board.legal_moves[0])
        board.push(board.legal_moves[0])
    assert not position.is_over


@pytest.mark.parametrize("name", [*zerna.games(), "oware:swap=on", Game.from_description(THREES)])
def test_every_game_can_be_hashed_copied_pickled_and_drawn(name):
    board, chance = Board(name), random.Random(1)
    while not board.is_over and len(board.moves) < 60:
        board.push(chance.choice(board.legal_moves))
    for thing in (board.game, board.position, board, Record(board)):
        assert pickle.loads(pickle.dumps(thing)) == copy.deepcopy(thing) == thing
    assert len({board.position, Position(name, str(board)), board.start}) == 2
    picture = ElementTree.fromstring(board._repr_svg_())
    counts = [int(it.text) for it in picture if it.get("font-weight")]
    assert counts[-board.game.players * board.game.pits :] == list(sum(board.position.pits, ()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_description_is_read_as_it_was_saved(tmp_path, encoding):
    path = tmp_path / "моя гра.toml"
    path.write_text(THREES, encoding, newline="\r\n")
    assert Game(path) == Game(str(path)) == Game.from_description(THREES)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("kalha"), ValueError, "kalah"),
        (lambda: Game(7), TypeError, "not int"),
        (lambda: Game("none.toml"), FileNotFoundError, "none.toml"),
        (lambda: Game.from_description("board = 3"), ValueError, "board"),
        (lambda: Position("kalah", "4,4/4,4/0,0/s"), ValueError, "2 pits"),
        (lambda: Position("kalah", Position("oware")), ValueError, "from oware"),
        (lambda: Position("kalah").play(0), zerna.IllegalMoveError, "from 1 to 6"),
        (lambda: Position("kalah").play(10**30), zerna.IllegalMoveError, "from 1 to 6"),
        (lambda: Position("kalah").play(3.0), TypeError, "not float"),
        (lambda: Position("kalah").play(True), TypeError, "not bool"),
        (lambda: Board("kalah", moves="3 3"), zerna.IllegalMoveError, "move 2.*empty"),
        (lambda: Board("kalah").pop(), IndexError, "no move"),
        (lambda: Record("3 3"), ValueError, "empty"),
        (lambda: Record(Board("kalah"), {"Result": "1-0"}), ValueError, "Result"),
        (lambda: zerna.read_records(io.BytesIO(b"\0\0\0")), ValueError, "text"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_record_keeps_names_as_text(tmp_path):
    tags = {"South": 'Ліля "]\\', "North": "{Bo}"}
    record = Record(Board("oware", moves="6 3"), tags)
    path = tmp_path / "games.zerna"
    path.write_text(f"{record}\n{record}", "utf-16")
    assert list(zerna.read_records(path)) == [record, record]
    assert (dict(record.tags), record.result, record.board.moves) == (tags, "*", ["6", "3"])


def test_the_frozen_record_loses_nothing(root):
    for record in zerna.read_records(root / "cases/records/version-2.zerna"):
        assert Record(str(record)) == record
    assert record.board.moves


def test_a_faulty_game_raises_or_is_skipped():
    text = '[Game "kalah"]\n3 3 *\n\n[Game "kalah"]\n3 6 *\n'
    with pytest.raises(ValueError, match="game 1, line 2.*empty"):
        list(zerna.read_records(io.StringIO(text)))
    with pytest.warns(match="game 1, line 2"):
        [record] = zerna.read_records(io.StringIO(text), skip_faulty=True)
    assert record.board.moves == ["3", "6"]
