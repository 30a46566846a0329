import errno
import os
import re
import shutil
import signal
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

import rsprint


def contents(folder="out"):
    return {
        str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in Path(folder).rglob("*")
    }


def test_the_same_input_gives_the_same_bytes(process):
    Path("rsprint.yaml").write_text("players: 2\ntiles: {cut: [svg, dxf]}\ntangram: {generate: 2}")
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        for line in ("all", "book --format pdf", "calibrate --format png"):
            assert process(f"{line} --out {seed}", env=environment).wait() == 0
    assert contents("1") == contents("2")


def test_leftovers_of_a_longer_run_go_and_other_files_stay(cli):
    cli("rules")
    cli("tiles --backs manual --cut svg")
    mine = ["notes.txt", "svg/tiles-09.svg", "cut/cut-07.svg"]
    for name in mine:
        Path("out", name).write_text("mine")
    assert cli("tiles --players 1 --backs none").status == 0
    left = {name for name, data in contents().items() if data and not name.startswith(".")}
    ours = {"tiles.pdf", "svg/tiles-01.svg", "rules.pdf", "svg/rules-01.svg", "svg/rules-02.svg"}
    assert left == {str(Path(name)) for name in ours | set(mine)}


def test_files_of_a_format_that_was_not_asked_for_are_pointed_out(cli):
    cli("tiles")
    assert (
        "the SVG files in out are from an earlier run" in cli("tiles --players 1 --format pdf").err
    )
    cli("tiles --players 1")
    assert len(list(Path("out/svg").iterdir())) == 2


def test_edited_and_foreign_files_are_never_lost(cli):
    Path("out").mkdir()
    Path("out/tiles.pdf").write_text("foreign")
    assert "kept as kept-1-tiles.pdf" in cli("tiles").err
    Path("out/svg/tiles-01.svg").write_text("edited")
    Path("out/svg/tiles-04.svg").write_text("edited too")
    assert "you edited this file, so your version is kept" in cli("tiles --players 1").err
    assert {b"foreign", b"edited", b"edited too"} <= set(contents().values())


def test_a_record_cannot_reach_outside_the_folder(cli):
    cli("rules --format pdf")
    Path("mine.pdf").write_bytes(Path("out/rules.pdf").read_bytes())
    record = Path("out/.rsprint/rules.json")
    record.write_text(record.read_text().replace("rules.pdf", "../mine.pdf"))
    assert cli("rules --format pdf").status == 0
    assert Path("mine.pdf").exists()


@pytest.mark.parametrize("failing", range(1, 8))
@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "in use"), KeyboardInterrupt()])
def test_a_locked_file_or_an_interrupt_at_any_step_leaves_the_earlier_run_whole(
    cli, monkeypatch, error, failing
):
    cli("tiles --players 4")
    before, calls, replace = contents(), [], os.replace

    def faulty(source, target):
        calls.append(target)
        if len(calls) == failing:
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", faulty)
    result = cli("tiles --players 1 --cut svg")
    assert contents() == before
    if isinstance(error, OSError):
        assert result.status == 1
        assert "close it if another program has it open" in result.err


def test_a_full_disk_leaves_nothing_behind(cli, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    result = cli("rules --out new/folder")
    assert result.status == 1
    assert "free some space" in result.err
    assert not Path("new").exists()


def test_an_unwritable_folder_gets_a_plain_message(cli, monkeypatch):
    def refused(*_, **__):  # simulated, since permissions do not bind an administrator
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", refused)
    result = cli("rules")
    assert result.status == 1
    assert result.err.startswith("Error: cannot write out: Permission denied")
    assert "check that you may write there" in result.err


def test_a_read_only_file_is_not_replaced(cli, monkeypatch):
    cli("rules")
    before = contents()
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != "rules-02.svg")
    result = cli("rules --language de")
    assert result.status == 1
    assert "rules-02.svg: the file is read-only" in result.err
    assert contents() == before


@pytest.mark.parametrize("obstacle", ["out", "out/svg", "out/rules.pdf/inside"])
def test_something_in_the_way_gets_a_plain_message(cli, obstacle):
    Path(obstacle).parent.mkdir(parents=True, exist_ok=True)
    Path(obstacle).write_text("mine")
    before = contents(".")
    result = cli("rules")
    assert result.status == 1
    assert result.err.startswith("Error: cannot write out")
    assert contents(".") == before


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_process_leaves_no_half_written_file(process, stop):
    stop = getattr(signal, stop)
    rsprint.make("scores")
    before = contents()
    # A job in the background inherits an ignored signal.
    restore = {"preexec_fn": lambda: signal.signal(stop, signal.SIG_DFL)}
    running = process("scores --copies 5000 --numbered", **restore)
    while running.poll() is None and not any(Path("out").glob(".rsprint-*/*")):
        time.sleep(0.02)
    running.send_signal(stop)
    assert b"Traceback" not in running.communicate()[1]
    # After Ctrl+C inside an eval, Python ends itself by the signal, which a shell shows alike.
    assert running.returncode == 128 + stop or -running.returncode == stop == signal.SIGINT
    assert contents() == before


@pytest.mark.parametrize("earlier_run", [False, True])
def test_a_file_that_is_saved_during_a_run_is_kept(cli, monkeypatch, earlier_run):
    if earlier_run:
        cli("scores --copies 3 --numbered")
    write_bytes, mine = Path.write_bytes, {"scores.pdf": b"mine", "svg/scores-03.svg": b"mine too"}

    def and_the_user_saves(path, data):
        if data.startswith(b"<?xml"):
            for name, own in mine.items():
                Path("out/svg").mkdir(exist_ok=True)
                write_bytes(Path("out", name), own)
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", and_the_user_saves)
    assert "kept as kept-1-scores.pdf" in cli("scores").err
    assert set(mine.values()) <= set(contents().values())


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize("failing", range(1, 6))
def test_a_failed_rollback_deletes_nothing_and_no_name_is_ever_missing(
    cli, monkeypatch, failing, has_links
):
    cli("tiles --players 4")
    Path("out/svg/tiles-01.svg").write_text("edited")
    before, calls, replace = contents(), [], os.replace

    def faulty(source, target):
        calls.append(target)
        if len(calls) > failing:
            raise OSError(errno.EIO, "the drive is gone")
        replace(source, target)
        assert all(Path("out", name).exists() for name in before)

    def no_links(*_, **__):
        raise OSError(errno.EPERM, "not on this drive")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", faulty)
        if not has_links:
            patch.setattr(os, "link", no_links)
        result = cli("tiles --players 5")
    (folder,) = Path("out").glob("earlier-files-*")
    assert result.status == 1
    assert f"are now in {folder}" in result.err
    os.utime(folder, (0, 0))
    assert cli("rules --format pdf").status == 0
    assert set(before.values()) <= set(contents().values())


def test_two_runs_into_one_folder_take_turns(monkeypatch):
    replace, swapping = os.replace, Event()

    def slow(source, target):
        replace(source, target)
        swapping.set()
        time.sleep(0.05)

    def run(copies):
        scores = {"copies": copies, "numbered": True, "binding": copies}
        return rsprint.make("scores", settings={"scores": scores})

    monkeypatch.setattr(os, "replace", slow)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(run, 12)
        assert swapping.wait(60)
        kits = [run(8), first.result()]
    assert [kit.notes for kit in kits] == [[], []]
    assert set(Path("out").rglob("*scores*.[ps]*")) == set(kits[0].files)


def test_a_long_pad_goes_to_disk_page_by_page():
    settings = {"scores": {"copies": 400, "numbered": True}}
    rsprint.render("scores", formats="svg")  # what is loaded once does not count
    tracemalloc.start()
    try:
        files = rsprint.make("scores", settings=settings, formats="svg").files
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < sum(path.stat().st_size for path in files) / 5


def test_what_a_stopped_run_left_is_removed_or_named(cli):
    cli("rules")
    duplicate, older = (Path(f"out/earlier-files-{mark * 12}") for mark in "ab")
    shutil.copytree("out/svg", duplicate / "svg")
    shutil.copytree("out/svg", older / "svg")
    (older / "rules.pdf").write_text("from before")
    Path("out/earlier-files-of-mine").mkdir()
    result = cli("triangles")
    assert not duplicate.exists()
    assert [path.name for path in older.rglob("*")] == ["rules.pdf"]
    assert re.findall("Note: (.*): holds earlier files", result.err) == [str(older)]
    assert Path("out/earlier-files-of-mine").exists()


def test_a_file_that_a_stopped_run_has_kept_is_not_kept_again(cli):
    Path("out").mkdir()
    for name in ("rules.pdf", "kept-1-rules.pdf"):
        Path("out", name).write_text("edited")
    assert "kept as kept-1-rules.pdf" in cli("rules --format pdf").err
    assert [path.read_text() for path in Path("out").glob("kept-*")] == ["edited"]
