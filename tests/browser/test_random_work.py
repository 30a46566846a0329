"""Random work in the page, against a list of whole states: nothing is lost, or saved unseen."""

import random
import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from support.calls import png
from support.studio import (
    at_home,
    button,
    control,
    drop,
    field,
    save,
    show_earlier_settings,
    visit,
    with_options_first,
)

TEXTS = {"scores.title": ["Foxes", "Owls: #1", "Hares"], "scores.rows": ["3", "12", "too many"]}
START = {"scores.title": "Otters", "scores.rows": "", "names": (), "pictures": frozenset()}
CHANGES = ["text", "text", "add", "tick", "drop", "rename", "delete"]
ACTIONS = [*CHANGES, "undo", "undo", "undo", "redo", "redo", "reload", "restart", "save"]


def on_disk():
    scores = yaml.load(Path("rsprint.yaml").read_text(), yaml.BaseLoader)["scores"]
    listed = Path(scores["entrants"]).read_text().splitlines()[1:] if "entrants" in scores else []
    names = tuple((name, name not in scores.get("absent", ())) for name in listed)
    pictures = frozenset(path.stem for path in Path().glob("*.png"))
    texts = {key: scores.get(key.split(".")[1], "") for key in TEXTS}
    return texts | {"names": names, "pictures": pictures}


def expect_shown(page, state):
    for key in TEXTS:
        expect(control(page, key)).to_have_value(state[key])
    rows = field(page, "scores.entrants").locator(".roster li")
    expect(rows).to_have_count(len(state["names"]))
    for row, (name, is_in) in zip(rows.all(), state["names"], strict=True):
        expect(row.get_by_role("textbox")).to_have_value(name)
        expect(row.get_by_role("checkbox")).to_be_checked(checked=is_in)
    button(page, "My things").click()
    expect(page.locator(".ws-things .ws-help")).to_be_visible()
    names = page.locator(".ws-thing[aria-label$='.png'] input").all()
    assert {name.input_value() for name in names} == state["pictures"]
    button(page, "Done").click()


def with_pictures(page, pictures, action, chance, name):
    if action == "drop" or not pictures:
        drop(page, page.locator(".viewer"), f"{name}.png", png() + name.encode())
        return pictures | {name}
    button(page, "My things").click()
    thing = page.get_by_role(
        "group", name=f"{(chosen := chance.choice(sorted(pictures)))}.png", exact=True
    )
    if action == "delete":
        thing.get_by_role("button", name="Delete").click()
        return pictures - {chosen}
    thing.get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")
    return pictures - {chosen} | {name}


def is_a_change(answer):
    return answer.request.method != "GET" and re.search("api/(state|list|files|things)", answer.url)


def changed(page, state, action, chance, number):
    """Makes a change in the page, and gives what it changes in the state."""
    names = state["names"]
    if action == "text":
        key = chance.choice(list(TEXTS))
        text = chance.choice([each for each in [*TEXTS[key], ""] if each != state[key]])
        control(page, key).fill(text)
        return {key: text}
    if action in ("drop", "rename", "delete"):
        pictures = with_pictures(page, state["pictures"], action, chance, f"crest{number}")
        button(page, "Done").click()
        return {"pictures": pictures}
    if action == "add" or not names:
        name = f"Wrens {chr(ord('A') + number % 26)}{'s' * (number // 26)}"
        page.get_by_label("Names to add").fill(name)
        page.keyboard.press("Enter")
        return {"names": (*names, (name, True))}
    chosen = chance.choice(names)[0]
    page.get_by_label(f"{chosen} takes part").click()
    return {"names": tuple((name, is_in != (name == chosen)) for name, is_in in names)}


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_lost_and_nothing_is_saved_that_was_not_shown(page, start_studio, seed):
    Path("rsprint.yaml").write_text("# ours\nscores:\n  each: yes\n  title: Otters\n")
    chance, studio = random.Random(seed), start_studio()
    visit(page, studio)
    saved, states, at, typed_into = START, [START], 0, None
    for number in range(50):
        action = chance.choice(ACTIONS)
        if action in CHANGES:
            with page.expect_response(is_a_change):
                change = changed(page, states[at], action, chance, number)
            # Typing that goes on in one field is one step.
            kept = at if action == "text" and typed_into == set(change) else at + 1
            states, at = [*states[:kept], states[at] | change], kept
            typed_into = set(change) if action == "text" else None
        elif action in ("undo", "redo"):
            with page.expect_response(f"**/api/{action}*"):
                button(page, action.title()).click(force=True)
            at = min(max(at + (1 if action == "redo" else -1), 0), len(states) - 1)
            typed_into = None
        elif action == "save":
            with page.expect_response("**/api/save*"):
                save(page)
            saved, typed_into = states[at], None
        elif action == "reload":
            page.reload()
        else:
            studio.stop()
            page.goto((studio := start_studio()).address)
            at_home(page)
            is_restored = page.locator(".notice").text_content() != ""
            show_earlier_settings(page, "scores")
            assert is_restored or states[at] == saved
            states = [saved, states[at]] if is_restored else [saved]
            at, typed_into = len(states) - 1, None
        expect_shown(page, states[at])
        assert on_disk() == saved
        if states[at] != saved:
            expect(page.locator(".unsaved")).to_have_text("Not saved")
    with_options_first(page)
    assert Path("rsprint.yaml").read_text().startswith("# ours\n")
