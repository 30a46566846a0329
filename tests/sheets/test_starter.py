"""The first puzzles, read back from their pages."""

import math
from collections import Counter
from itertools import combinations

import pytest

import rsprint
from support.checker import ROW, brute_force, name_of, pose_free
from support.diagrams import joined_up, outlined_tiles, printed_tiles, silhouettes
from support.pages import sizes, texts
from support.paths import marks

SAMPLE_SETTINGS, KEY = "out/starter.pdf", "out/starter-solutions.pdf"


def side_of(tile):
    return math.dist(*tile["corners"][:2])


def cards():
    """For each: its outline at true size, the tiles to take, and the tiles drawn on it."""
    for page in range(1, len(sizes(SAMPLE_SETTINGS)) + 1):
        frames = [
            m.area
            for m in marks(SAMPLE_SETTINGS, page)
            if m.curved and not m.fill and m.width == 0.5
        ]
        assert all(not a.intersects(b) for a, b in combinations(frames, 2))
        tiles, shapes = outlined_tiles(SAMPLE_SETTINGS, page), silhouettes(SAMPLE_SETTINGS, page)
        for frame in sorted(frames, key=lambda each: (round(each.bounds[1]), each.bounds[0])):
            shape = max(filter(frame.contains, shapes), key=lambda shape: shape.area)
            own = [tile for tile in tiles if frame.contains(tile["area"])]
            take = [tile for tile in own if side_of(tile) < 20]
            assert not any(tile["area"].intersects(shape) for tile in take)
            yield shape, [name_of(t["dots"]) for t in take], [t for t in own if side_of(t) > 20]


def step_of(laid):
    dots = "".join(tile["dots"] for tile in laid)
    return (
        "silhouette"
        if not laid
        else "outlines"
        if dots.isspace()
        else "dots"
        if " " in dots
        else "tiles"
    )


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_twelve_at_true_size_go_through_the_four_steps_with_rising_sizes(paper):
    rsprint.make("starter", settings={"paper": paper}, formats="pdf")
    found = list(cards())
    assert len(sizes(SAMPLE_SETTINGS)) == {"A4": 5, "Letter": 6}[paper]
    assert [len(take) for _, take, _ in found] == [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
    assert all("First puzzles Take the tiles shown" in page for page in texts(SAMPLE_SETTINGS))
    steps = [step for step in ("tiles", "dots", "outlines", "silhouette") for _ in range(3)]
    assert [step_of(laid) for _, _, laid in found] == steps
    answers = [g for n in range(len(sizes(KEY))) for g in joined_up(printed_tiles(KEY, n + 1))]
    for (shape, take, laid), answer in zip(found, answers, strict=True):
        assert shape.area == pytest.approx(len(take) * 35**2 * ROW, rel=1e-4)
        assert sorted(name_of(tile["dots"]) for tile in answer) == take
        for shown, solved in zip(laid, answer, strict=False):
            assert all(
                dot in (" ", own) for dot, own in zip(shown["dots"], solved["dots"], strict=True)
            )


def test_every_first_puzzle_can_be_laid_with_the_tiles_that_it_shows():
    rsprint.make(
        "starter", settings={"starter": {"figures": "starter", "step": "silhouette"}}, formats="pdf"
    )
    printed = Counter(frozenset(take) for _, take, _ in cards())
    figures = rsprint.solve("starter")
    taken = [frozenset(name_of(tile["dots"]) for tile in figure["solution"]) for figure in figures]
    assert printed == Counter(taken)
    assert all(own in brute_force(f["shape"]) for f, own in zip(figures, taken, strict=True))
    assert len({pose_free(figure["shape"]) for figure in figures}) >= 24


def test_what_does_not_fit_is_never_scaled(cli):
    result = cli("starter --paper A6 --format pdf")
    assert "A6 has no room for" in result.err
    assert all(s.area == pytest.approx(len(take) * 35**2 * ROW, rel=1e-4) for s, take, _ in cards())
    assert "no first puzzle fits A6" in cli("starter --paper A6 --figures ladybird").err
    assert "print it with 'rsprint tangram --mats'" in cli("starter --figures swan").err
