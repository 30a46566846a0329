"""The papers, read back and held against the JSON."""

import re
from collections import Counter
from itertools import pairwise, zip_longest

import pytest

import rsprint
from rsprint.sheets.look.theme import BRIGHT
from support.pages import bookmarks, overlapping_letters, texts
from support.paths import marks
from support.seating_checker import check_plan, times_met

NAMES = [
    *("Foxes", "Owls", "Otters", "Badgers", "Herons", "Lynxes", "Wolves"),
    *("Ravens", "Hares", "Beavers", "Storks", "Moles", "Füchse"),
]
NAME = re.compile("|".join(NAMES))
PDF = "out/tournament.pdf"


@pytest.fixture(scope="module", params=["A4", "Letter"])
def printed(request, tmp_path_factory):
    """The plan, and the text of each bookmark's pages."""
    settings = {"title": "Club night", "paper": request.param, "scores": {"entrants": NAMES}}
    settings["tournament"] = {"rounds": 2}
    out = tmp_path_factory.mktemp("tournament")
    path, _ = rsprint.make("tournament", settings=settings, out=out, formats="pdf").files
    pages, marks = texts(path), [*bookmarks(path), ("", 999)]
    sections = {title: pages[start - 1 : end - 1] for (title, start), (_, end) in pairwise(marks)}
    return rsprint.tournament(NAMES, rounds=2), sections


def cut_and_stacked(pages, start):
    on_pages = [re.split(f"(?={start})", page)[1:] for page in pages]
    return [piece for pile in zip_longest(*on_pages) for piece in pile if piece]


def table_in(text, round_label):
    number = int(re.search(r"Table (\d+)", text)[1])
    index = int(re.search(r"Round (\d+)", round_label)[1])
    return {"round": index, "table": number, "players": NAME.findall(text)}


def test_the_wall_shows_the_plan(printed):
    plan, sections = printed
    pages = sections["Seating plan"]
    cards = [table_in(card, page) for page in pages for card in re.split("(?=Table)", page)[1:]]
    assert cards == plan


def test_cut_score_sheets_stack_in_the_order_of_handing_out(printed):
    plan, sections = printed
    sheets = cut_and_stacked(sections["Score sheets"], "Round")
    assert [table_in(sheet, sheet) for sheet in sheets] == plan
    for sheet, table in zip(sheets, plan, strict=True):
        assert {3: "60, 30, 0.", 4: "60, 40, 20, 0."}[len(table["players"])] in sheet


def test_each_slip_leads_to_its_entrants_seats(printed):
    plan, sections = printed
    slips = cut_and_stacked(sections["Entrants' slips"], "Club night")
    for name, slip in zip(NAMES, slips, strict=True):
        own = (t for t in plan if name in t["players"])
        seats = [
            str(n) for t in own for n in (t["round"], t["table"], t["players"].index(name) + 1)
        ]
        assert (NAME.findall(slip), re.findall(r"\d+", slip)) == ([name], seats)


def test_cards_standings_and_certificates_leave_nobody_out(printed):
    _, sections = printed
    cards = re.findall(r"Table (\d)", " ".join(sections["Table cards"]))
    assert sorted(cards) == list("11223344")
    (standings,) = sections["Standings"]
    assert NAME.findall(standings) == NAMES
    assert re.search("Our ranking, not part of the published game.*Tie-break", standings)
    named = [NAME.findall(page) for page in sections["Certificates"]]
    assert named == [[], [], [], *([name] for name in NAMES)]


def test_the_run_counts_the_pairs_that_meet_again(cli):
    result = cli("tournament --entrants 6 --table-size 3 --rounds 2 --json --format pdf")
    check_plan(result.json, list("123456"), 3, 2)
    assert times_met(result.json)[2] == 2
    assert "2 pairs meet twice" in result.err


def test_an_odd_one_out_joins_a_pair(cli):
    result = cli("tournament --entrants 5 --table-size 2 --rounds 1 --json --format pdf")
    assert [len(table["players"]) for table in result.json] == [3, 2]
    assert "table 1 seats three" in result.err
    assert "no pair meets twice" in result.err


def test_small_pages_keep_their_texts_apart(cli):
    options = "--table-size 6 --rounds 7 --certificates winners --paper A6 --language de"
    result = cli(f"tournament {options} --format pdf", f"scores: {{entrants: {NAMES[:6]}}}")
    assert "cut short" not in result.err
    assert [found for _, page in bookmarks(PDF) for found in overlapping_letters(PDF, page)] == []
    assert sum("Urkunde" in page for page in texts(PDF)) == 3


@pytest.mark.parametrize(
    ("options", "settings", "message"),
    [
        ("--entrants 1", None, "one entrant is too few"),
        ("--table-size 7", None, "--table-size"),
        ("--rounds 21", None, "--rounds"),
        ("", "scores: {entrants: [Foxes, \U000f0041]}", "line 1"),
        ("--entrants 2 --rounds 20 --paper 92x92mm", None, "take larger paper"),
    ],
)
def test_bad_input_is_refused(cli, options, settings, message):
    result = cli(f"tournament {options}", settings)
    assert result.status == 2
    assert message in result.err


def test_the_score_sheets_ask_for_just_the_sets_that_are_printed():
    settings = {"scores": {"entrants": 14}, "tournament": {"rounds": 1}}
    rsprint.make("tournament", settings=settings, formats="pdf")
    sections = dict(bookmarks("out/tournament.pdf"))
    grounds = [tuple(bytes.fromhex(back.colour[1:])) for back in BRIGHT.backs]
    swatches = Counter(
        grounds.index(mark.fill)
        for page in range(sections["Score sheets"], sections["Table cards"])
        for mark in marks("out/tournament.pdf", page)
        if mark.fill in grounds and len(mark.points) == 5 and mark.area.area > 100
    )
    assert swatches == Counter(number % 6 for number in range(14))
