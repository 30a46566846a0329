"""Whatever text comes in, the answer is a result or a message, never a traceback."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import rsprint
from rsprint.inputs.bundled import TEMPLATES
from rsprint.inputs.findings import Findings
from rsprint.settings.sample import sample_settings
from rsprint.tangram.shape import ShapeError, parse_shape, shape_rows
from support.checker import triangles
from support.settings import load_settings

PIECES = [
    *[
        "paper",
        "players",
        "tiles",
        "side",
        "backs",
        "back_offset",
        "x",
        "name",
        "colour",
        "tangram",
        "figures",
        "grade",
        "scores",
    ],
    *[
        "size",
        "entrants",
        "shape",
        "columns",
        "rows",
        "A4",
        "nan",
        "1,5",
        "35mm",
        "-1",
        "010",
        "No",
        "~",
        "all",
        "&a",
        "*a",
        "!!int",
        "<<",
    ],
    *[": ", ":", "\n", "\n  ", "\n  - ", "\t", " ", ", ", " #", "|", ">", "---", "? ", "%", "\\"],
    *"[]{}\"'“”^v.\x00\u00a0狐",
]
scraps = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14).map("".join)


@st.composite
def damaged(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(scraps) + text[start + draw(st.integers(0, 12)) :]


def as_file(texts):
    return texts.map(lambda text: text.encode("utf-8", "surrogatepass")) | st.binary(max_size=40)


@settings(max_examples=600)
@given(as_file(scraps | damaged(sample_settings())))
def test_settings(data):
    Path("rsprint.yaml").write_bytes(data)
    findings = Findings()
    read = load_settings(None, [], findings).value
    assert 1 <= len(read.player_list) <= 6
    assert all(str(problem).startswith("rsprint.yaml, line ") for problem in findings.problems)


def outcome(work):
    try:
        return work()
    except rsprint.InputError as error:
        return str(error)


@settings(max_examples=300)
@given(
    as_file(scraps | damaged("name: {en: A}\nturn: 30\nshape: |\n  .^v^v^v^v^v\n  ^v^v^v^v^v.\n"))
)
def test_figure_files(data):
    Path("own.yaml").write_bytes(data)
    result = outcome(lambda: rsprint.solve("own.yaml"))
    assert result.startswith("own.yaml, line ") if isinstance(result, str) else result[0]["shape"]


@settings(max_examples=120)
@given(as_file(damaged((TEMPLATES / "game.yaml").read_text("utf-8"))))
def test_templates(data):
    Path("own.yaml").write_bytes(data)
    own = {"scores": {"template": "own.yaml", "size": "quarter"}}
    result = outcome(lambda: rsprint.make("scores", settings=own, formats="pdf"))
    assert result if isinstance(result, str) else result.files[0].exists()


@settings(max_examples=400)
@given(st.lists(st.text("^vV. ", max_size=6) | st.text(max_size=3), max_size=4))
def test_a_shape_is_read_whole_or_faulted(rows):
    try:
        shape = parse_shape(rows)
    except ShapeError as error:
        faults = error.faults
    else:
        assert len(shape) == len(triangles([row.lower() for row in rows]))
        assert parse_shape(shape_rows(shape)) == shape
        return
    assert all(0 <= row < max(1, len(rows)) for row, _ in faults)
