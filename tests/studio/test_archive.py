"""A project as a zip, and the backend that keeps it for a browser."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from rsprint import limits
from rsprint.studio.browser.backend import Backend
from support.calls import png

SETTINGS = {"rsprint.yaml": "# ours\ntitle: Owls\n"}
EARLIER = "state?view=rsprint.yaml"


def zip_of(files, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def link_named(name):
    (entry := ZipInfo(name)).external_attr = 0o120777 << 16
    return entry


def ask(backend, method, path, body=b""):
    reply = backend.answer(method, f"api/{path}", body, lambda: True, lambda _: None)
    backend.stored.save()
    return reply


def project_of(backend):
    with ZipFile(BytesIO(ask(backend, "GET", "project").body)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def backend():
    made = Backend(str(Path("kept").resolve()), {})
    ask(made, "PATCH", EARLIER, b'{"values": {"title": "Foxes"}}')
    ask(made, "POST", "files?name=class.csv", b"Hares")
    return made


@pytest.mark.parametrize("top", ["", "My game/"])
def test_a_zip_takes_the_projects_place_until_that_is_undone(backend, top):
    before, files = project_of(backend), SETTINGS | {"own/gem.yaml": "shape: ^v"}
    litter = {"__MACOSX/._x": "", f"{top}.DS_Store": ""}
    data = zip_of({top + name: text for name, text in files.items()} | litter)
    ask(backend, "PUT", "project", data)
    assert json.loads(ask(backend, "GET", EARLIER).body)["values"] == {"title": "Owls"}
    assert project_of(backend) == files
    backend.reopen(backend.stored.changes(is_whole=True))
    ask(backend, "POST", "undo")
    assert project_of(backend) == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"not a zip", "damaged"),
        (zip_of(SETTINGS)[:-9], "damaged"),
        (zip_of(SETTINGS | {"a.txt": "Foxes"}, 0).replace(b"Foxes", b"Boxes"), "damaged"),
        (zip_of(SETTINGS, ZIP_BZIP2), "damaged"),
        *(
            (zip_of(SETTINGS | {name: ""}), "leads outside")
            for name in ("../a", "/a", "a/../../b", "..\\a", "C:a", link_named("a"))
        ),
        *((zip_of({"rsprint.yaml": text}), "rsprint.yaml") for text in ("hello", "format: 9")),
        (zip_of({"photo.jpg": ""}), "no project"),
        (zip_of({"rsprint.yaml": "players: [Foxes"}), "rsprint.yaml"),
        (zip_of(SETTINGS | {"a": "", "a/b": ""}), "clashes"),
        (zip_of(SETTINGS | {"class.csv/b": ""}), "clashes"),
        (zip_of(SETTINGS | {"a" * 300: ""}), "too long"),
        (zip_of(SETTINGS | {"a": bytes(limits.UPLOAD_BYTES + 1)}), "past the limit"),
        (zip_of(SETTINGS | {str(n): "" for n in range(limits.PROJECT_FILES)}), "past the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_changes_nothing(backend, data, cause):
    before = backend.stored.changes(is_whole=True)
    reply = ask(backend, "PUT", "project", data)
    assert (reply.status, cause in reply.body.decode()) == (422, True)
    assert backend.stored.changes(is_whole=True) == before
    assert [path.name for path in Path().iterdir()] == ["kept"]


def test_typing_is_one_step_though_each_letter_is_saved(backend):
    for text in ("O", "Ow", "Owls"):
        edit = {"values": {"dedication": text}, "is_typed": True}
        ask(backend, "PATCH", EARLIER, json.dumps(edit).encode())
    backend.reopen(backend.stored.changes(is_whole=True))
    assert json.loads(ask(backend, "POST", "undo").body)["values"] == {"title": "Foxes"}


def test_a_project_cannot_outgrow_its_own_zip(backend, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_BYTES", 2_000_000)
    sizes = [
        ask(backend, "POST", "files?name=a.png", png(c) + bytes(600_000)).status
        for c in ("red", "blue")
    ]
    assert sizes == [200, 422]


def test_the_preview_on_the_screen_outlasts_any_number_of_downloads(backend):
    ask(backend, "POST", "builds", b'{"parts": ["triangles"]}')
    for _ in range(10):
        ask(backend, "POST", "builds", b'{"parts": ["triangles"], "formats": ["pdf"]}')
    assert ask(backend, "GET", "builds/1/pages/triangles/0.svg").status == 200


def test_a_project_that_a_mac_zipped_again_opens_whole_and_without_its_output(backend):
    job = "make: club\nscores: {entrants: Schüler.txt}\ntournament: {results: out\\a\\points.csv}"
    files = {"a.yaml": job, "Schu??ler.txt": "Foxes", "out/a/points.csv": "Round"}
    files["out/b/tournament.xlsx"] = "its points may be typed in"
    files |= {f"out/a/svg/{number}.svg": "" for number in range(limits.PROJECT_FILES)}
    data = zip_of({f"Mine/{name}": text for name, text in files.items()})
    ask(backend, "PUT", "project", data.replace(b"Schu??ler", "Schu\u0308ler".encode()))
    assert project_of(backend).keys() == {
        "rsprint.yaml",
        "a.yaml",
        "Schüler.txt",
        "out/a/points.csv",
        "out/b/tournament.xlsx",
    }
