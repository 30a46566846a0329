"""The ready score sheets, what a template's rows and cells can be, and the pad itself."""

import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageDraw
from shapely import STRtree, box

import rsprint
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from support.pages import letters, overlapping_letters, runs, sizes, text_in, texts
from support.paths import marks
from support.pictures import pdf_pictures

PAD = "out/scores.pdf"
LONG = ("skat", "progress")  # which need a whole page
OTHER_GAMES = ["dice", "skat", "doppelkopf", "rummy", "tricks", "categories", "minigolf", "quiz"]
COLUMNS = "plain: yes\ncolumns: [{label: Throw, content: name}, {repeat: players}]\n"


def make(general=None, text=None, **scores):
    if text:
        Path("pad.yaml").write_text(text, "utf-8")
        scores["template"] = "pad.yaml"
    settings = {**(general or {}), "scores": {"copies": 1, **scores}}
    return rsprint.make("scores", settings=settings, formats="pdf")


@pytest.mark.parametrize("language", bundled_languages())
@pytest.mark.parametrize(
    ("template", "paper", "size"),
    [
        (template, paper, size)
        for template in bundled_templates()
        for paper, size in (("A4", "full"), ("Letter", "full"), ("A4", "A6"))
        if size == "full" or template not in LONG
    ],
)
def test_nothing_on_a_ready_sheet_is_cut_split_or_overlapping(template, paper, size, language):
    figures = {"tangram": {"figures": ["swan", "cat"]}} if template in ("race", "progress") else {}
    kit = make({"paper": paper, "language": language, **figures}, template=template, size=size)
    (text,) = texts(PAD)
    assert (kit.notes, "…" in text, "(1/" in text) == ([], False, False)
    assert overlapping_letters(PAD, 1) == []
    found = marks(PAD)
    frame = max((m for m in found if m.stroke), key=lambda m: m.line.length)
    rules = [m.line for m in found if m.stroke in (frame.stroke, (180, 180, 180))]
    rules = [line for line in rules if line.envelope.area < 0.01]
    assert len(rules) > 10
    assert not STRtree([each.box for each in letters(PAD)]).query(rules, "intersects").size
    assert min(run.size for run in runs(PAD)) >= 6
    assert ("Rot & Schwarz" in text) == (template not in OTHER_GAMES)


def test_the_skat_list_holds_48_games_and_the_dice_sheet_its_values():
    make(template="skat")
    assert {str(number) for number in range(1, 49)} <= set(texts(PAD)[0].split())
    make({"players": 3}, template="dice", size="A6")
    words = texts(PAD)[0].split()
    assert [words.count(value) for value in ("35", "25", "30", "40", "50")] == [3] * 5


def capital_heights(capitals):
    boxes = (each.box.bounds for each in letters(PAD) if each.text in capitals)
    return {round(bottom - top, 1) for _, top, _, bottom in boxes}


def test_rows_mean_what_they_say_and_a_column_has_one_size():
    rows = """rows:
      - section: Upper half
      - {label: Nines, hint: Add them up, icon: die-1}
      - {label: Longer than any of the other names}
      - {label: Half way, total: yes}
      - {en: Fives, de: Fünfer}
      - {label: Round, repeat: 3}
    """
    make(text=COLUMNS + rows, rows=4)
    text = texts(PAD)[0]
    assert all(each in text for each in ("Upper half", "Add them up", "Half way", "Round 4"))
    on_a4 = capital_heights("NLHF")
    assert len(on_a4) == 1
    make(text=COLUMNS + rows, size="A6")
    assert on_a4.pop() > 1.3 * capital_heights("NLHF").pop()


def test_sections_and_totals_are_not_counted():
    make(template="minigolf")
    numbers = [int(word) for word in texts(PAD)[0].split() if word.isdecimal()]
    assert [number for number in numbers if number > 7] == list(range(8, 19))


def test_each_kind_of_cell_has_its_marks():
    def slanted_and_closed(cell):
        make({"players": 2}, f"plain: yes\nrows: 3\ncolumns: [{{repeat: players, cell: {cell}}}]")
        lines = [m.line for m in marks(PAD) if m.stroke == (180, 180, 180)]
        slanted = [line for line in lines if not line.is_closed and line.envelope.area > 1]
        return len(slanted), sum(line.is_closed for line in lines), len(lines)

    blank = slanted_and_closed("blank")
    assert blank[:2] == (0, 0)
    assert slanted_and_closed("split")[:2] == (6, 0)
    assert slanted_and_closed("corner-2")[:2] == (12, 0)
    assert slanted_and_closed("tick")[:2] == (0, 6)
    assert slanted_and_closed("tally")[2] >= blank[2] + 6


def test_corner_boxes_have_one_size_across_a_row():
    make(text="rows: 2\ncolumns: [{cell: corner-2}, {cell: corner-3, width: 40mm}, {width: 90mm}]")
    lines = [m.line for m in marks(PAD) if m.stroke == (180, 180, 180)]
    areas = [round(line.envelope.area, 1) for line in lines if line.envelope.area > 1]
    assert (len(areas), len(set(areas))) == (10, 1)


def test_a_run_without_a_label_is_blank():
    make(text="plain: yes\ncolumns: [We, They]\nrows: [{section: Above}, {repeat: 8}]")
    assert texts(PAD)[0].split() == ["We", "They", "Above"]


def test_players_without_a_place_are_reported(cli):
    Path("pad.yaml").write_text("columns: [We, They]")
    assert "no place for the players" in cli("scores --template pad.yaml --players Foxes,Owls").err
    assert "Note" not in cli("scores --template rummy --players Foxes,Owls").err


def test_a_cut_that_cannot_be_marked_is_named():
    (note,) = make(
        {"margin": 6}, text="columns: [We, They]\norientation: portrait", size="9x20cm"
    ).notes
    assert "trim 5 mm off the top and the bottom" in note
    assert make({"margin": 6}, text="columns: [We, They]", size="7x14cm").notes == []


def test_a_long_table_fits_one_sheet_with_nothing_to_tune():
    assert make(text="columns: [{content: number}, A]\nrows: 60").notes == []
    assert len(texts(PAD)) == 1


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("{label: A, totl: yes}", "line 4: .*did you mean 'total'"),
        ("{en: A, hnt: B}", "line 4: .*did you mean 'hint'"),
        ("{label: A, hint: 5 for most, 2 for second}", "put the whole text in quotes"),
        ("{label: A, icon: die-7}", "line 4: .*'die-7' is neither an icon .*did you mean"),
        ("{label: A, colour: sparkly}", "line 4: .*an English name such as teal"),
        ("{section: A, label: B}", "line 4: .*a section is a row of its own"),
        ("{label: A, repeat: 500}\n  - B", "501 are more than the limit of 500"),
    ],
)
def test_a_bad_row_gets_its_line_and_what_to_write(row, said):
    with pytest.raises(rsprint.InputError, match=said):
        make(text=f"{COLUMNS}rows:\n  - {row}")


def test_a_plain_pad_takes_twelve_players_and_this_game_six(cli):
    names = ",".join(f"Team{letter}" for letter in "ABCDEFGHIJKL")
    assert cli(f"scores --plain --players {names}").status == 0
    assert all(name in texts(PAD)[0] for name in names.split(","))
    for command in ("scores", "tiles", "pack game"):
        assert "more than this game's limit of 6" in cli(f"{command} --players 8").err


def test_the_race_sheet_shows_the_chosen_figures():
    make(template="race")
    bare = len(marks(PAD))
    make({"tangram": {"figures": ["swan", "cat"]}}, template="race")
    assert {"Swan", "Cat"} <= set(texts(PAD)[0].split())
    assert len(marks(PAD)) > bare


def test_the_colour_of_an_option_beats_the_templates():
    for colour, wanted in ((None, (0, 128, 128)), ("purple", (128, 0, 128))):
        make(text=f"colour: teal\n{COLUMNS}", **({"colour": colour} if colour else {}))
        assert wanted in {m.stroke for m in marks(PAD)}


def test_a_white_logo_on_transparency_can_be_seen():
    logo = Image.new("RGBA", (600, 300))
    ImageDraw.Draw(logo).ellipse((200, 50, 400, 250), "white")
    logo.save("logo.png")
    make(template="quiz", logo="logo.png")
    with pikepdf.open(PAD) as pdf:
        (stream,) = (
            each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each
        )
        grey = pikepdf.PdfImage(stream).as_pil_image().convert("L")
    assert grey.getpixel((grey.width // 2, grey.height // 2)) - grey.getpixel((2, 2)) > 150


@pytest.mark.parametrize("edge", ["top", "left"])
def test_backs_lie_behind_their_fronts_and_the_numbers_run_on(edge):
    binding = {"binding": 8, "binding_edge": edge}
    make({"margin": 6}, template="dice", size="A6", copies=8, sides=2, numbered=True, **binding)
    with pikepdf.open(PAD) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    piles = []
    for y in (148.5, 297):
        for front, back in ((0, 105), (105, 0)):
            for page in (1, 3):
                piles.append(text_in(PAD, page, box(front + 80, y - 9.4, front + 105, y)))
                piles.append(text_in(PAD, page + 1, box(back + 80, y - 9.4, back + 105, y)))
    assert piles == [str(number) for number in range(1, 17)]
    if edge == "left":
        assert pdf_pictures(PAD)[1].pixels[:, -13 * 4 :].min() == 255


def test_a_cover_and_a_backing_have_the_sheets_size_and_the_guide_fits_the_pad():
    Image.new("RGB", (900, 900), "#00ff00").save("crest.png")
    made = make({"picture": "crest.png"}, template="rummy", size="A6", cover=True, numbered=True)
    assert [path.name for path in made.files] == [
        "scores.pdf",
        "scores-cover.pdf",
        "scores-guide.pdf",
    ]
    assert sizes("out/scores-cover.pdf") == sizes(PAD)
    assert texts("out/scores-cover.pdf")[0].startswith("Rummy")
    assert (pdf_pictures("out/scores-cover.pdf")[0].pixels == (0, 255, 0)).all(axis=2).any()
    (guide,) = texts("out/scores-guide.pdf")
    assert all(words in guide for words in ("one side", "into 4", "top left one", "top edge"))


def test_a_hint_gives_way_to_its_name_with_a_note():
    rows = "rows: [{label: Harbourmasters, hint: Five for most and two for second}, {repeat: 24}]"
    kit = make(text=f"orientation: portrait\n{COLUMNS}{rows}", size="A6")
    assert any("no room for all hints" in note for note in kit.notes)
    assert "Harbourmasters" in texts(PAD)[0]


@pytest.mark.parametrize("count", range(20, 30))
def test_a_section_never_ends_a_sheet(count):
    run = "{{section: {0}{0}{0}}}, {{label: {1}, repeat: {2}}}".format
    rows = f"rows: [{run('A', 'a', count)}, {run('B', 'b', 26)}]"
    make(text=COLUMNS + rows, size="A6")
    everything = " ".join(texts(PAD))
    sheets = re.split(r"\(\d+/\d+\)", everything)
    assert all("b 1 " in sheet for sheet in sheets if "BBB" in sheet)
    assert everything.count("BBB") == 1


@pytest.mark.parametrize(("template", "players"), [("tricks", 6), ("rummy", 12)])
def test_the_sum_is_whole_beside_many_players(template, players):
    make({"players": players, "language": "de"}, template=template, size="A6")
    assert "Summe" in texts(PAD)[0]
