"""Projects that the studio of commit 1dc10b5 made, in each of the forms that it stored them in.

`downloads.json` has each PDF that it gave, with the words in it that came from the project.
"""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from rsprint.studio.project.journal import _name_for
from support.calls import Caller
from support.pages import texts

RELEASE = Path(__file__).parent / "1dc10b5"
DOWNLOADS = json.loads((RELEASE / "downloads.json").read_bytes())
JOURNAL = "a6ae45c54f1f7be7"  # named after the folder that the project then had


def stored(form):
    folder = Path("kept").resolve()
    if form == "folder":
        return {f"project/{path.name}": path.read_bytes() for path in (RELEASE / form).iterdir()}
    own = _name_for(folder / "project/rsprint.yaml")
    with ZipFile(RELEASE / f"{form}.zip") as archive:
        files = {name.replace(JOURNAL, own): archive.read(name) for name in archive.namelist()}
    return {f"unsaved/{name}" if form == "unsaved" else name: data for name, data in files.items()}


def opened(form):
    call = Caller(Path("kept").resolve(), {} if form == "project" else stored(form))
    call("POST", "editing?language=de")
    if form == "project":
        assert "faults" not in call("PUT", "project", (RELEASE / "project.zip").read_bytes())
    return call


@pytest.mark.parametrize("form", ["folder", "project", "unsaved", "browser-storage"])
def test_each_download_can_be_had_again(form):
    call = opened(form)
    assert call.names()[0] == "Earlier settings"
    call.open("rsprint.yaml")
    for kind, before in DOWNLOADS.items():
        call("PUT", f"jobs/rsprint.yaml/kind?kind={kind}")
        files = call.download()
        for name, words in before.items():
            text = " ".join(texts(files[name]))
            assert [word for word in words.split() if word not in text] == [], (kind, name)


@pytest.mark.parametrize("form", ["unsaved", "browser-storage"])
def test_unfinished_work_and_another_lists_choices_come_along(form):
    call = opened(form)
    call.backend.stored.save()
    call = Caller(call.folder.parent, call.backend.stored.changes(is_whole=True))  # the next visit
    state = call.open("rsprint.yaml")
    assert state["job"]["kind"] == "club"
    assert state["memory"]["names to add"] == '"Voles, Newts"'
    assert "Half a boat" in state["memory"]["drawing"]
    assert '["12",""]' in state["memory"].values()
    assert call.names() == ["Earlier settings", "class"]
    call.open("class.yaml")
    roster = [(each["name"], each["is_in"]) for each in call("GET", "list")["roster"]]
    assert roster == [("Red Foxes", True), ("Grey Owls", False), ("Brown Hares", True)]


@pytest.mark.parametrize(
    ("on_disk", "first_values"),
    [({}, {"language": "de"}), ({"project/rsprint.yaml": b"format: 1\n"}, {})],
)
def test_unsaved_edits_get_the_pages_language_only_in_a_new_project(on_disk, first_values):
    folder = Path("kept").resolve()
    edits = {"title": "Winter cup", "paper": "A4"}
    journal = f"unsaved/{_name_for(folder / 'project/rsprint.yaml')}/work.json"
    call = Caller(folder, {journal: json.dumps({"edits": edits}).encode(), **on_disk})
    call("POST", "editing?language=de&browser=en-US")
    assert call.open("rsprint.yaml")["values"] == {"title": "Winter cup"}
    assert call.open("printer")["values"] == {"paper": "A4"} | first_values


def test_unsaved_edits_to_an_opened_project_keep_that_projects_settings():
    folder = Path("kept").resolve()
    journal = f"unsaved/{_name_for(folder / 'project/rsprint.yaml')}"
    replaced, opened_over_it = b"format: 1\ntitle: Before\n", b"format: 1\ntitle: Opened\n"
    work = {
        "edits": {"dedication": "For the Owls"},
        "files": {"rsprint.yaml": b64encode(sha256(opened_over_it).digest()).decode()},
        "files_before": {"rsprint.yaml": sha256(replaced).hexdigest()},
    }
    files = {
        "project/rsprint.yaml": replaced,
        f"{journal}/work.json": json.dumps(work).encode(),
        f"{journal}/{sha256(opened_over_it).hexdigest()}": opened_over_it,
    }
    call = Caller(folder, files)
    call("POST", "save")
    assert call.open("rsprint.yaml")["values"] == {"title": "Opened", "dedication": "For the Owls"}


def test_the_browsers_undo_steps_still_work():
    call = opened("browser-storage")
    assert call("POST", "redo")["values"]["dedication"] == "Undone"
    call("POST", "undo")
    assert "scores.logo" not in call("POST", "undo")["values"]
    while call("POST", "undo")["can_undo"]:
        pass
    assert (call("GET", "things")["things"], call("GET", "state")["values"]) == ([], {})


def test_a_file_of_the_released_init_changes_only_when_the_studio_saves_it():
    written = (RELEASE / "init.yaml").read_bytes().replace(b"side: 35mm", b"side: 30mm")
    call = Caller(Path("kept").resolve(), {"project/rsprint.yaml": written})
    assert call.names() == []
    call.start("club")
    call("POST", "save")
    assert (call.folder / "rsprint.yaml").read_bytes() == written
    call.open("printer")
    assert call.change(margin="6mm")["values"] == {"margin": "6mm", "tiles.side": "30"}
    call("POST", "save")
    lines = (call.folder / "rsprint.yaml").read_text().splitlines()
    in_use = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    assert in_use == ["format: 2", "tiles:", "  side: 30mm", "margin: 6mm"]
    assert len(lines) == len(written.splitlines()) + 1
