import pytest

from rsprint.game.board import Board, IllegalMoveError
from rsprint.game.lattice import rhombus
from rsprint.game.position import position
from rsprint.game.tile import COLOURINGS, TILES, Laid, tile_name
from support.cases import POSITIONS, TILE_NAMES

FIRST = Laid(rhombus((0, 1), (0, 2)), "BBBB")


def test_sixteen_colourings_make_ten_tiles():
    assert len(set(COLOURINGS)) == 16
    assert list(TILES) == TILE_NAMES
    assert "".join(TILES).count("R") == 20


def test_a_tile_can_be_turned_but_not_flipped():
    assert tile_name("RRBB") == "BBRR"
    assert tile_name("RBBR") == "BRRB"


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["name"])
def test_known_scores(case):
    top = case["shape"][0]
    board, last = position(case["tiles"], lambda _: False, starts_up=top.index("^") % 2 == 0)
    score = board.score(last)
    assert [angle.dots for angle in score.angles] == case["angles"]
    assert score.points == case["points"]
    assert score.bridge == (not case["angles"])


def test_touching_one_side_scores_nothing():
    assert Board((FIRST,)).score(Laid(rhombus((0, 3), (0, 4)), "BBRR")).points == 0


@pytest.mark.parametrize(
    ("cells", "dots", "fault"),
    [
        (((0, 2), (0, 3)), "BBBB", "overlaps"),
        (((0, 5), (0, 6)), "BBBB", "no whole side"),
        (((-1, 4), (-1, 5)), "BBBB", "no whole side"),
        (((0, 3), (0, 4)), "RBBB", "differ in colour"),
    ],
)
def test_illegal_moves(cells, dots, fault):
    with pytest.raises(IllegalMoveError, match=fault):
        Board((FIRST,)).lay(Laid(rhombus(*cells), dots))


def test_dots_must_match_where_tiles_touch_at_a_corner_only():
    board, last = position([".DCC.", "FD.AA", "F**.."], lambda _: False, starts_up=False)
    corner = (4, 2)  # all that the last tile shares with A
    dots = "".join("R" if point == corner else "B" for point in last.corners)
    assert board.fault(last) is None
    assert board.fault(last._replace(dots=dots)) == "dots that meet differ in colour"


def test_moves_beside_one_tile():
    board = Board((FIRST,))
    assert len(board.moves("BBBB")) == 8  # two ways on each of four sides
    assert board.moves("RRRR") == []
    assert board.moves("BRBR") == []
