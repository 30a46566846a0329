"""The settings that are offered for a part or a pack are those that change it."""

from io import BytesIO

import pytest
from PIL import Image

from rsprint.draw.text.fonts import bundled_typeface
from rsprint.errors import RsprintError
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.effects import keys_for_pack, keys_for_part
from rsprint.kit.packs import PACKS
from rsprint.kit.parts import PARTS
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.settings.describe import describe
from rsprint.settings.files.template import read_template
from rsprint.settings.load import Override, changed
from rsprint.settings.model import Settings
from rsprint.studio.form import KEYS

Image.new("RGB", (300, 300), "teal").save(picture := BytesIO(), "png")
FILES = {
    "a.png": picture.getvalue(),
    "a.ttf": bundled_typeface().display.file.data,
    "a.csv": b"Round,Table,Name,Points\n1,1,Foxes,3\n1,1,Owls,5\n1,1,Hares,1\n1,1,Moles,2\n",
}
TEAMS = ["Foxes", "Owls", "Hares", "Moles"]
# Values to try, where the model's own choices and bounds give none that must show.
OTHERS = {
    "language": ["de"],
    "paper": ["Letter", "A5"],
    "margin": [20],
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
    "scores.copies": [3],
    "scores.entrants": [[*TEAMS, "Wrens"]],
    "scores.absent": [["Moles"]],
    "tournament.results": ["a.csv", None],
    "tournament.rounds": [3],
    "models.bed": [100],
    "models.thickness": [4],
    "pack.age": [12],
}
# These depend on what a file holds, or on the letters of a name.
UNTRIED = {"fallback_fonts", "scores.column", "scores.sheet"}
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
    try:
        layout = laid_out(name, settings)
    except RsprintError as error:
        return str(error)
    documents = (each.document for each in layout.prints)
    pages = [(d.name, d.duplex, [page.items for page in d.pages]) for d in documents]
    return pages, [list(output.machine_files) for output in layout.outputs.values()]


@pytest.mark.parametrize(("name", "given"), CASES, ids=str)
def test_just_the_offered_settings_have_an_effect(name, given):
    given = SMALL | given
    defaults = PACKS[name].defaults if name in PACKS else {}
    settings = changed(Settings(), {**defaults, **given})
    pad = read_template(settings.scores.template, Findings()).value
    if name in PACKS:
        offered = keys_for_pack(PACKS[name], settings, pad)
    else:
        offered = keys_for_part(name, settings, pad)
    before = made(name, given)

    def changes(key):
        return any(made(name, given | {key: value}) != before for value in others(key))

    assert [key for key in offered if key not in UNTRIED and not changes(key)] == []
    idle = {key: others(key)[0] for key in KEYS if key not in {*offered, *UNTRIED}}
    assert made(name, given | idle) == before
