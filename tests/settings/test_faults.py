"""Bad input: status 2, the file and line, what to write instead, and nothing written."""

from pathlib import Path

import pytest

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)

SETTINGS = [
    ("papr: A4", 1, "unknown key 'papr': did you mean 'paper'?"),
    ("tiles:\n  sdie: 3", 2, "did you mean 'side'?"),
    ("tiles:\nside: 30", 2, "indent it under 'tiles:'"),
    ("tournament:\n  entrants: 12", 2, "'entrants' is a key of 'scores:' only: move it there"),
    ("rules:\n  copies: 3", 2, "if you mean that, or choose from cards"),
    ("tiles: banana=3", 1, "write lines such as 'side: ...'"),
    ("players: Foxes; Owls", 1, "write [Foxes, Owls]"),
    ("paper = Letter", 1, "write lines such as 'paper: ...'"),
    ("paper: A4\nPaper: A3", 2, "given twice, first in line 1"),
    ("paper: A44", 1, "did you mean 'A4'?"),
    ("tiles:\n  backs: duplex-lng", 2, "did you mean 'duplex-long'?"),
    ("tiles:\n  side: 35px", 2, "the unit must be mm, cm or in"),
    ("margin: nan", 1, "write a number"),
    ("margin: .inf", 1, "write a number"),
    ("margin: 1e999", 1, "the unit must be"),
    ("margin: -1", 1, "write 0 to 30 mm"),
    ("margin:", 1, "the value is missing"),
    ("players: 13", 1, "write 1 to 12"),
    ("players:\n" + "".join(f"  - Team {n}\n" for n in range(7)), 8, "limit of 6"),
    ("players:\n  - Foxes\n  - 狐", 3, "the font lacks 狐 (U+72D0)"),
    ("players:\n  - Team #1", 2, "# starts a comment"),
    ("font: “mine.ttf”", 1, "typographic quotes"),
    ("players:\n  - {name:Foxes}", 2, "a space is missing after the colon"),
    ("players:\n  - {colour: blurple}", 2, 'write a code such as "#0072b2"'),
    ("players:\n  - {colour: white}", 2, "too pale"),
    (
        "players:\n  - {pattern: waves}\n  - {pattern: waves}",
        3,
        "players 1 and 2 have the same back",
    ),
    ("tiles:\n\tside: 30", 2, "a tab indents this line"),
    ("tiles:\n  back_offset: {x: 1,5mm}", 2, "a decimal comma inside braces"),
    ("tiles:\n  side: 30\n layout: spaced", 3, "indent it as far as its neighbours"),
    ('players: ["Foxes]', 1, "never closed"),
    ("tangram:\n  figures: [swann]", 2, "did you mean 'swan'?"),
    ("tangram:\n  figures: [mine/boat.yaml]", 2, "there is no file"),
    ("tangram:\n  figures: [g-00000-000001]", 2, "is mistyped"),
    ("tangram:\n  kind: animals", 2, "did you mean 'animal'?"),
    ("tangram:\n  kind: any-nine\n  tiles: 10", 2, "no figure has that"),
    ("tangram:\n  per_page: 3", 2, "choose from 1, 2, 4, 6"),
    ("scores:\n  template: gmae", 2, "did you mean 'game'?"),
    ("scores:\n  size: A3", 2, "A3 does not fit A4"),
    ("language: it", 1, "choose from de, en, es, fr"),
    ("font: missing.ttf", 1, "there is no file missing.ttf"),
    ("font: rsprint.yaml", 1, "choose a .ttf, .otf or .ttc file"),
    ("```yaml\npaper: A4\n```", 1, "came along with pasted text"),
    ('players: ["a' + " " * 190_000 + 'b"]', 1, "more than the limit of 120"),
    ("players:\n  -Foxes\n  -Owls", 2, "a space is missing after the dash"),
    ("format: 3", 1, "needs a newer rsprint"),
    ("- A4", 1, "write lines such as"),
    ("paper: !!python/object/apply:os.mkdir [made]", 1, "tags are not read"),
    ("scores:\n  copies: 5001", 2, "write 1 to 5000"),
    ("scores:\n  template: tournament\n  entrants: 64\n  copies: 5000", 4, "limit of 10,000"),
    ("tangram:\n  generate: 1001", 2, "write 1 to 1000"),
    ("tangram:\n  figures: [" + "all, " * 20 + "]", 2, "limit of 1000"),
    ("scores:\n  entrants: 241", 2, "write 1 to 240"),
    ("players: " + "[" * 5000 + "]" * 5000, 1, "nesting is deeper than the limit"),
    ('font: "C:\\Users\\club\\own.ttf"', 1, "a backslash between double quotes"),
    ('font: "fonts\\own.ttf"', 1, "a backslash between double quotes"),
    ("# " + "[" * 20 + '\ntitle: "Cup', 2, 'the quote " is never closed'),
    (BOMB, 5, "with aliases expanded"),
]


@pytest.mark.parametrize(("text", "line", "advice"), SETTINGS, ids=[case[2] for case in SETTINGS])
def test_bad_settings(cli, text, line, advice):
    result = cli("all", text)
    assert result.status == 2
    assert any(f"rsprint.yaml, line {line}: " in m and advice in m for m in result.err.splitlines())
    assert [path.name for path in Path().iterdir()] == ["rsprint.yaml"]


def test_all_faults_come_at_once_across_files(cli):
    Path("boat.yaml").write_text("name: Boat\nshape: |\n  ^v^v\n  v^^^\n")
    Path("pad.yaml").write_text("colums: [A]\n")
    settings = "papr: A4\nmargin: 6px\nplayers: [狐]\n"
    settings += "tangram: {figures: boat.yaml}\nscores: {template: pad.yaml}"
    places = [line.split(": ")[1] for line in cli("check", settings).err.splitlines()]
    assert (
        places
        == [f"rsprint.yaml, line {n}" for n in (1, 2, 3)]
        + ["boat.yaml, line 4"]
        + ["pad.yaml, line 1"] * 2
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("shape: |\n  ^v^v\n  ^v^v", "line 3: shape: ^ in row 2, column 1 is off the lattice"),
        ("shape: |\n  ^v^x", "line 2: shape: row 1, column 4 holds 'x'"),
        ("shape: |\n  ....", "the shape is empty"),
        ("shape:\n  ^v^v\n  v^v^", "write 'shape: |'"),
        ("shape: |\n  " + "^v" * 51, "limit of 100 rows"),
        ("name: Boat", "is missing 'shape:'"),
        ("", "is missing 'shape:'"),
    ],
)
def test_bad_figures(cli, text, message):
    Path("boat.yaml").write_text(text)
    result = cli("figures solve boat.yaml --json")
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("Error: boat.yaml, line ")
    assert message in result.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("columns: [A]\nlogo: pad.yaml", "line 2: logo: cannot read pad.yaml"),
        ("columns: [A]\ntitle: {word: scor_sheet}", "did you mean 'score_sheet'?"),
        ("columns: [{repeat: 20}, {repeat: 20}]", "40 are more than the limit of 30"),
        ("columns: [{content: name, width: 400}, {width: 400}]", "columns are too wide"),
        ("columns: [A]\nrows: 501", "write 1 to 500"),
        ("columns: [A]\nfooter: 狐", "line 2: the font lacks"),
    ],
)
def test_bad_templates(cli, text, message):
    Path("pad.yaml").write_text(text, "utf-8")
    result = cli("scores --template pad.yaml")
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"# x\n" * 50_001, "larger than the limit of 200 kB"),
        (b"%PDF-1.7\n\x01\x02\x03", "save the file as plain UTF-8 text"),
        ("title: Füchse".encode("utf-16-le"), "line 1: control character U+0000"),
    ],
    ids=["large", "binary", "utf-16 without a mark"],
)
def test_files_that_are_no_settings(cli, data, message):
    result = cli("check", data)
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("all --paper B7", "--paper: cannot read 'B7'"),
        ("all --format pfd", "did you mean 'pdf'?"),
        ("all --config none.yaml", "there is no file none.yaml"),
        ("tiles --cut eps", "choose from svg, dxf"),
        ("figures generate --count 0", "--count"),
        ("figures generate --grade 6", "write 1 to 5"),
        ("init --template gmae", "did you mean 'game'?"),
    ],
)
def test_bad_options(cli, line, message):
    result = cli(line)
    assert result.status == 2
    assert message in result.err
    assert not any(Path().iterdir())
