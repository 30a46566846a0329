from pathlib import Path
from threading import Timer

from support.pages import texts


def test_watch_rebuilds_on_save_and_survives_a_bad_one(process):
    running = process("scores --watch --format pdf", text=True)
    watchdog = Timer(120, running.kill)
    watchdog.start()

    def round_after(file=None, text=None):
        if file:
            Path(file).write_text(text)
        said = ""
        while "Watching" not in said:
            line = running.stderr.readline()
            assert line, f"the process ended: {said}"
            said += line
        return said

    try:
        assert "Done" in round_after()
        assert "Done" in round_after("rsprint.yaml", "players: [Foxes]")
        assert "did you mean 'players'" in round_after("rsprint.yaml", "plyers: [Owls]")
        assert "Foxes" in texts("out/scores.pdf")[0]
        assert "no file pad.yaml" in round_after("rsprint.yaml", "scores: {template: pad.yaml}")
        assert "Done" in round_after("pad.yaml", "title: Club night\ncolumns: [A]")
        assert "Club night" in texts("out/scores.pdf")[0]
    finally:
        watchdog.cancel()
