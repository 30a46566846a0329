"""The settings that are offered for a part or a pack are those that change it."""

from contextlib import suppress
from io import BytesIO

import pytest
from PIL import Image

from rsprint.draw.text.fonts import bundled_typeface
from rsprint.errors import RsprintError
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.kinds import KINDS, first_questions, keys_in_effect, keys_used_by
from rsprint.kit.packs import PACKS
from rsprint.kit.parts import PARTS
from rsprint.kit.request import Request
from rsprint.kit.resolve import situation_of
from rsprint.kit.run import lay_out
from rsprint.kit.uses import by_key, in_file
from rsprint.settings.describe import describe
from rsprint.settings.load import Override
from rsprint.studio.project.jobs import KEYS

Image.new("RGB", (300, 300), "teal").save(picture := BytesIO(), "png")
Image.linear_gradient("L").resize((300, 400)).save(tall := BytesIO(), "png")
FILES = {
    "a.png": picture.getvalue(),
    "tall.png": tall.getvalue(),
    "a.ttf": bundled_typeface().display.file.data,
    "a.csv": b"Round,Table,Name,Points\n1,1,Foxes,3\n1,1,Owls,5\n1,1,Hares,1\n1,1,Moles,2\n",
    "b.csv": b"Round,Table,Name,Points\n1,1,Foxes,9\n1,1,Owls,5\n1,1,Hares,1\n1,1,Moles,2\n",
}
TEAMS = ["Foxes", "Owls", "Hares", "Moles"]
# Values to try, where the model's own choices and bounds give none that must show.
OTHERS = {
    "language": ["de"],
    "paper": ["Letter", "A5"],
    "margin": [20, "12mm 6mm", 4],
    "font": ["a.ttf"],
    "bold_font": ["a.ttf"],
    "picture": ["a.png"],
    "players": [TEAMS[:3], [{"pattern": "rings"}]],
    "tiles.side": [30],
    "tiles.sets": [5],
    "tiles.kerf": [0.2],
    "tiles.sheet": ["300x300mm"],
    "tangram.figures": [["house"]],
    "tangram.tiles": [9],
    "tangram.word": ["I"],
    "tangram.count": [1],
    "starter.figures": [["penguin"]],
    "worksheets.tiles": [5],
    "worksheets.tasks": [["D1-00042-13"]],
    "scores.logo": ["a.png"],
    "scores.rows": [13],
    "scores.colour": ["teal"],
    "scores.copies": [3],
    "scores.binding": [20],
    "tiles.only": [["1"]],
    "scores.entrants": [[*TEAMS, "Wrens"]],
    "scores.absent": [["Moles"]],
    "tournament.results": ["a.csv", "b.csv"],
    "tournament.rounds": [3],
    "models.bed": [100, 150],
    "models.thickness": [4],
    "pack.age": [12],
}
# These depend on what a file holds, or on the letters of a name.
UNTRIED = {"fallback_fonts", "scores.column", "scores.list_rows", "scores.sheet"}
SMALL = {
    "players": TEAMS[:2],
    "scores.entrants": TEAMS,
    "tangram.figures": ["swan", "giraffe", "crown", "dog", "key"],
    "starter.figures": ["little-snail"],
    "tangram.count": 2,
    "worksheets.count": 3,
    "tournament.rounds": 2,
    "box.thickness": 0.5,
    "pack.weeks": 1,
}
CASES = [
    *((name, {}) for name in [*PARTS, *PACKS] if name not in ("standings", "models")),
    ("models", {"players": 1, "models.slicer": "prusa"}),
    ("standings", {"tournament.results": "a.csv", "tournament.rounds": 1}),
    *(("tiles", {"tiles.cutter": each}) for each in ("laser", "silhouette")),
    ("tiles", {"tiles.backs": "manual", "tiles.layout": "spaced", "tiles.owners": True}),
    ("scores", {"scores.cover": True}),
    ("box", {"picture": "tall.png"}),
    ("scores", {"scores.template": "progress", "scores.binding": 9}),
]


def others(key):
    setting = describe(key)
    if key in OTHERS:
        return OTHERS[key]
    if setting.is_switch:
        return [True, False]
    return list(setting.choices) or ([2] if setting.bounds else ["Words"])


def laid_out(name, settings):
    overrides = [Override(key, value, "") for key, value in settings.items()]
    return lay_out(Request([name], None, overrides, "pdf"), Findings(Uploads(FILES)))


def made(name, settings):
    layout = laid_out(name, settings)
    documents = (each.document for each in layout.prints)
    pages = [(d.name, d.duplex, [page.items for page in d.pages]) for d in documents]
    return pages, [list(output.machine_files) for output in layout.outputs.values()]


@pytest.mark.parametrize(("name", "given"), CASES, ids=str)
def test_just_the_offered_settings_have_an_effect(name, given):
    given = SMALL | given
    settings = laid_out(name, given).project.settings
    offered = [
        key for key in keys_in_effect(name, situation_of(settings, Findings())) if key in KEYS
    ]
    before = made(name, given)

    def changes(key):
        for value in others(key):
            with suppress(RsprintError):  # a refused value shows nothing
                if made(name, given | {key: value}) != before:
                    return True
        return False

    assert [key for key in offered if key not in UNTRIED and not changes(key)] == []
    idle = {key: others(key)[0] for key in KEYS if key not in {*offered, *UNTRIED}}
    assert made(name, given | idle) == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_asks_first_for_settings_that_it_uses(kind):
    assert first_questions(kind)
    assert set(first_questions(kind)) <= set(keys_used_by(kind))


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_packs_defaults_and_fixed_values_are_settings(pack):
    assert {*pack.defaults, *pack.one_sided_defaults} <= {*keys_used_by(pack.name), *pack.fixed}
    assert by_key(in_file(*pack.fixed)).keys() == pack.fixed.keys()


def test_a_mistyped_declaration_is_noticed():
    with pytest.raises(KeyError):
        by_key(in_file("tiles.sied"))
