import gc
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import rsprint
from rsprint.inputs.fonts import installed

# Before the command line is loaded, since it words its help then.
os.environ["LANGUAGE"] = "en"

# With thousands of tests in memory, Python's usual, frequent collections take long.
gc.set_threshold(100_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _without_installed_fonts(monkeypatch):
    monkeypatch.setattr(installed, "font_folders", list)


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process, after saving `settings` as rsprint.yaml."""
    from rsprint.cli.app import run

    def command(line, settings=None):
        if settings is not None:
            data = settings if isinstance(settings, bytes) else settings.encode()
            Path("rsprint.yaml").write_bytes(data)
        with pytest.raises(SystemExit) as stop:
            run(line.split() if isinstance(line, str) else line)
        return Result(stop.value.code, *capsys.readouterr())

    return command


@pytest.fixture
def process():
    """Starts a command line as a process of its own, and makes sure that it ends."""
    started = []

    def start(line, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "rsprint", *line.split()]
        started.append(subprocess.Popen(command, **pipes | options))
        return started[-1]

    yield start
    for each in started:
        with each:  # closes its pipes and waits for it
            each.kill()


class Checkout(NamedTuple):
    folder: Path

    def environment(self, **more):
        return {**os.environ, "PYTHONPATH": str(self.folder), "PYTHONUTF8": "1", **more}

    def run(self, *arguments, **environment):
        """What Python prints with these arguments, when rsprint is this copy."""
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=self.environment(**environment),
            capture_output=True,
            encoding="utf-8",
            timeout=240,  # a command that should fail may serve for ever instead
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, to add something to."""
    for name in ("rsprint", "templates", "figures", "tools"):
        shutil.copytree(Path(__file__).parent.parent / name, tmp_path / "copy" / name)
    return Checkout(tmp_path / "copy")


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """The folder of the default kit."""
    folder = tmp_path_factory.mktemp("kit")
    (folder / "empty.yaml").touch()
    rsprint.make(config=folder / "empty.yaml", out=folder / "out")
    return folder / "out"


@pytest.fixture
def journals(tmp_path_factory):
    return tmp_path_factory.mktemp("unsaved")


@pytest.fixture
def start_studio(journals):
    """Starts one on a free port, in the test's own folder. It has `stop()`."""
    from rsprint.studio.transport.server import Studio

    started = []

    def start():
        running = Studio(Path("rsprint.yaml"), 0, journals)
        thread = Thread(target=running.serve)

        def stop():
            running.server.should_exit = running.server.force_exit = True
            thread.join()

        running.stop = stop
        thread.start()
        started.append(running)
        return running

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def studio(start_studio):
    return start_studio()
