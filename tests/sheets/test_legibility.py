"""Whatever the settings: no type under 6 pt, no text off the page, and the credit on every page."""

import pikepdf
import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st
from PIL import Image

import rsprint
from rsprint.kit.machines import CUTTERS
from rsprint.settings.describe import describe
from support.cases import TEAMS
from support.pages import runs, smallest_type, texts
from support.pages import sizes as page_sizes

PAPERS = ["A6", "A5", "A4", "A3", "Letter", "Legal"]
BACKS = ["duplex-long", "duplex-short", "manual", "fold", "separate", "none"]
PARTS = [
    "tiles",
    "starter",
    "tangram",
    "book",
    "triangles",
    "worksheets",
    "tournament",
    "scores",
    "rules",
    "box",
    "calibrate",
]


def one_of(*values):
    return st.sampled_from(values)


def group(**optional):
    return st.fixed_dictionaries({}, optional=optional)


@st.composite
def any_settings(draw):
    margin = draw(one_of(6, 0, 3) | st.integers(0, 30))
    sides = st.integers(80 + 2 * margin, 220) | st.integers(80 + 2 * margin, 600)
    named = PAPERS[2:] if margin > 12 else PAPERS
    shift = st.integers(-10, 10)
    tiles = st.fixed_dictionaries(
        {"side": one_of(15, 20, 35) | st.integers(15, 60), "backs": one_of(*BACKS)},
        optional={
            "sets": st.integers(1, 8),
            "layout": one_of("shared", "spaced"),
            "orientation": one_of("portrait", "landscape"),
            "cut": st.just("svg"),
            "names": st.just(True),
            "back_offset": group(x=shift, y=shift, angle=st.integers(-5, 5)),
        },
    )
    tangram = st.fixed_dictionaries(
        {
            "figures": one_of(
                ["cat", "swan"], ["three-diamonds"], ["ring", "g-00y6v-q6trrn"], ["owl", "bee"]
            )
        },
        optional={
            "hints": one_of("clues", "grid", "outlines"),
            "per_page": one_of(1, 2, 4, 6),
            "mats": st.just(True),
            "steps": st.just(True),
            "name_line": st.just(True),
        },
    )
    scores = group(
        template=one_of("game", "race", "solo", "tournament", "progress"),
        entrants=st.integers(2, 9) | st.just(TEAMS),
        logo=st.just("photo.png"),
        size=one_of("full", "half", "quarter", "A6", "80x120mm"),
        numbered=st.just(True),
        binding=st.integers(0, 20),
    )
    worksheets = st.fixed_dictionaries(
        {"count": st.integers(1, 5)},
        optional={
            "kind": one_of("dots", "score", "move"),
            "grade": one_of(1, 2, 3),
            "week": st.integers(1, 3),
            "title": one_of(*TEAMS),
        },
    )
    tournament = st.fixed_dictionaries(
        {"rounds": st.integers(1, 6), "table_size": st.integers(2, 6)},
        optional={"certificates": st.just("winners")},
    )
    player = one_of(*TEAMS, {"name": "Owls", "picture": "photo.png"})
    chosen = {
        "paper": draw(one_of(*named) | st.builds("{}x{}mm".format, sides, sides)),
        "margin": margin,
        "language": draw(one_of("en", "de")),
        "theme": draw(one_of(*describe("theme").choices)),
        "picture": draw(one_of(None, "photo.png")),
        "worksheets": draw(worksheets),
        "tournament": draw(tournament),
        "palette": draw(one_of("colour", "black-white")),
        "players": draw(st.integers(1, 6) | st.lists(player, min_size=1, max_size=6)),
        "tiles": draw(tiles),
        "tangram": draw(tangram),
        "scores": draw(scores),
        "book": draw(group(size=st.just("quarter"), duplex=one_of("long", "manual"))),
        "title": draw(one_of("", *TEAMS)),
        "dedication": draw(one_of("", "Zum Schulanfang", " ".join(TEAMS))),
        "box": draw(group(thickness=one_of(0.1, 1.5, 3), style=one_of("hexagon", "case"))),
    }
    return {key: value for key, value in chosen.items() if value is not None}


def check_pages(kit):
    # A note owns up to a legend that an offset has pushed off the paper.
    pushed_off = any("off the paper" in note for note in kit.notes)
    for path in (file for file in kit.files if file.suffix == ".pdf"):
        found = runs(path)
        assert min(run.size for run in found) >= 6, path
        if not (pushed_off and path.stem.startswith("tiles")):
            assert [run for run in found if run.past_edge > 0.1] == [], path
        assert path.stem == "scores" or all("Eulenspiele" in page for page in texts(path)), path


@pytest.mark.parametrize("part", PARTS)
@settings(max_examples=10)
@given(chosen=any_settings())
def test_any_settings(part, chosen):
    Image.linear_gradient("L").resize((120, 90)).save("photo.png")
    try:
        kit = rsprint.make(part, settings=chosen, formats="pdf")
    except rsprint.InputError:
        assume(part == "rules")  # the others can be too large for the paper
        raise
    check_pages(kit)


@pytest.mark.parametrize("pack", ["present", "class", "club"])
@settings(max_examples=3)
@given(chosen=any_settings())
def test_any_settings_in_a_pack(pack, chosen):
    Image.linear_gradient("L").resize((120, 90)).save("photo.png")
    chosen["scores"] = chosen["scores"] | {"entrants": 5}
    try:
        kit = rsprint.make(pack, settings=chosen | {"pack": {"weeks": 2}})
    except rsprint.InputError:
        reject()
    for path in (path for path in kit.files if path.suffix == ".pdf"):
        assert len({tuple(sorted(size)) for size in page_sizes(path)}) == 1
        assert min((run.size for run in runs(path)), default=6) >= 6


@pytest.mark.parametrize("cutter", [name for name in CUTTERS if name != "none"])
@settings(max_examples=6)
@given(chosen=any_settings())
def test_any_settings_with_a_cutter(cutter, chosen):
    """Each cutter has its own run, or the few settings that it accepts would hardly be drawn."""
    Image.linear_gradient("L").resize((120, 90)).save("photo.png")
    tiles = chosen["tiles"] | {"cutter": cutter}
    try:
        kit = rsprint.make("tiles", settings=chosen | {"tiles": tiles}, formats="pdf")
    except rsprint.InputError:
        reject()
    assert any(file.parent.name != "out" for file in kit.files), "nothing for the machine"
    check_pages(kit)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("paper", "margin", "tiles"),
    [
        ("A6", 6, {"side": 15, "sets": 7, "backs": "manual", "cut": "svg"}),
        ("A6", 6, {"side": 20, "backs": "separate", "orientation": "portrait"}),
        ("A5", 10, {"side": 25, "backs": "fold"}),
        ("A4", 6, {"side": 50, "orientation": "portrait", "backs": "manual", "cut": "svg"}),
    ],
    ids=str,
)
def test_our_own_words_are_never_cut_short(paper, margin, tiles, language):
    tangram = {"figures": ["cat", "three-diamonds"], "mats": True, "name_line": True}
    chosen = {"paper": paper, "margin": margin, "language": language, "players": 1}
    parts = (part for part in PARTS if part not in ("scores", "starter", "book"))
    kit = rsprint.make(
        *parts, settings=chosen | {"tiles": tiles, "tangram": tangram}, formats="pdf"
    )
    assert kit.notes == []
    check_pages(kit)


def test_type_is_measured_through_the_transforms_of_a_reused_drawing():
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        font = {"/Type": pikepdf.Name.Font, "/Subtype": pikepdf.Name.Type1}
        fonts = {"/Font": {"/F": font | {"/BaseFont": pikepdf.Name.Helvetica}}}
        form = pdf.make_stream(
            b"0 .5 -.5 0 50 0 cm BT /F 20 Tf (small) Tj ET",
            Subtype=pikepdf.Name.Form,
            BBox=[0, 0, 99, 99],
            Resources=fonts,
        )
        page.Resources = pikepdf.Dictionary({"/XObject": {"/X": form}})
        page.Contents = pdf.make_stream(b".4 0 0 .4 -30 0 cm /X Do")
        pdf.save("small.pdf")
    assert smallest_type("small.pdf") == pytest.approx(4)
    assert runs("small.pdf")[0].past_edge > 3
