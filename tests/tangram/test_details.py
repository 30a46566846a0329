"""Details of a figure file: they never hide the outline or give a tile's edge away."""

from pathlib import Path

import pytest

RING = "shape: |\n  .^v^v^.\n  ^v...v^\n  v^...^v\n  .v^v^v.\ndetails:\n  - spot: 1.2 0.4\n"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("eye: 1.5 0.1", "touches or leaves the outline at 1.50 0.10"),
        ("spot: 2 1.7", "touches or leaves the outline"),
        ("line: 0.6 1.5  3.4 1.5", "touches or leaves the outline"),
        ("patch: 1.3 0.4  2.7 0.4  3.5 1.7  2.7 3  1.3 3  0.5 1.7", "covers the outline"),
        ("line: 0.2 1.73  0.8 1.73", "runs along a triangle's side"),
        ("line: 1 1", "needs 2 points"),
        ("eye: 1 1 1", "write x and y"),
        ("eye: left ear", "write a number of tile sides"),
        ("{eye: 2 0.4, spot: 2 0.4}", "just one of"),
        ("{eye: 2 0.4, size: 9}", "write 0.01 to 3"),
    ],
)
def test_a_faulty_detail_is_refused_with_its_line(cli, entry, message):
    Path("own.yaml").write_text(f"{RING}  - {entry}\n")
    result = cli("figures solve own.yaml")
    assert result.status == 2
    assert "own.yaml, line 8: details" in result.err
    assert message in result.err


@pytest.mark.parametrize("points", ["1.6 0.3  2.4 0.5", "1.6, 0.3, 2.4, 0.5", "1,6 0,3  2,4 0,5"])
def test_points_may_be_typed_with_commas(cli, points):
    def pages(text):
        Path("own.yaml").write_text(text)
        assert cli("tangram --figures own.yaml --format pdf").status == 0
        return Path("out/challenges.pdf").read_bytes()

    clean = pages(f"{RING}  - curve: 1.6 0.3 2.4 0.5\n")
    assert pages(f"{RING}  - curve: {points}\n") == clean != pages(RING)
