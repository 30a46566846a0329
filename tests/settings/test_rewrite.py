"""Changing values in a settings file keeps its comments and its other lines."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import rsprint
from rsprint.inputs.yaml.writer import plain
from rsprint.settings.rewrite import tree_in, value_at, with_values
from rsprint.settings.sample import sample_settings

FILES = [
    (Path(__file__).parent.parent / "released/1dc10b5/init.yaml").read_text("utf-8"),
    sample_settings(),
    (Path(__file__).parent.parent / "released/9b531c5/files/club.yaml").read_text("utf-8"),
    "",
    "# only a comment",
    "---\n{paper: A3, tiles: {side: 30}}  # all in braces\n",
    "tiles: {side: 30,  # low\n  backs: fold}\nplayers: # ours\n- Foxes  # first\n- 'O # wls'\n",
    "players:\n  - name: Foxes  # one\n    colour: red\n  # two\n  - {name: Owls}\n  - Hares\n",
    "dedication: |\n  For\n  you\n# kept\ntiles:\n    # nothing yet\nmargin: 5  # mm\n",
]
KEYS = ["paper", "players", "dedication", "tiles.side", "tiles.back_offset.x", "tangram.figures"]
words = st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]) | st.just("\n"), min_size=1)
values = st.none() | words | st.lists(words | st.fixed_dictionaries({"name": words}), min_size=1)


@settings(max_examples=250)
@given(st.sampled_from(FILES), st.dictionaries(st.sampled_from(KEYS), values, max_size=3))
def test_any_value_is_read_back_and_nothing_else_changes(text, edits):
    changed = with_values(text, edits, "own.yaml")
    before, after = (plain(tree_in(each, "own.yaml")) for each in (text, changed))
    for key in [*KEYS, "margin", "tiles.backs"]:
        assert value_at(after, key) == edits.get(key, value_at(before, key))
    if "players" not in edits:  # or else an entry's comment goes with that entry
        assert all(comment in changed for comment in re.findall("# [^w].*", text))


def test_one_line_changes_and_keeps_its_comment():
    changed = with_values(FILES[0], {"tiles.layout": "spaced", "tiles.sets": "3"}, "own.yaml")
    assert set(changed.splitlines()) - set(FILES[0].splitlines()) == {
        "  layout: spaced            # shared: neighbours share a cut; spaced: gaps and bleed",
        "  sets: 3",
    }
    assert yaml.safe_load(changed)["tiles"]["sets"] == 3


def test_a_change_that_would_reach_further_is_refused():
    with pytest.raises(rsprint.InputError, match="edit it in the file"):
        with_values("title: &t Foxes\ndedication: *t\n", {"title": "Owls"}, "own.yaml")


@pytest.mark.parametrize(
    ("before", "players", "after"),
    [
        ("- A  # a\n- B  # b\n", ["A", "C"], "- A  # a\n- C  # b\n"),
        ("- A  # a\n# then\n- B  # b\n", ["A", "C", "B"], "- A  # a\n- C\n# then\n- B  # b\n"),
        ("  - A  # a\n  - B  # b\n", ["B"], "  - B  # b\n"),
        ("- A  # a\n- B  # b\n- C  # c\n", ["C", "A", "B"], "- C  # c\n- A  # a\n- B  # b\n"),
        ("# a\n- A\n# b\n- B\n# c\n- C\n", ["C", "A"], "# c\n- C\n# a\n- A\n"),
        ("# ours\n- A\n- B  # b\n", ["B", "A"], "# ours\n- B  # b\n- A\n"),
        ("- A\n# - Z\n- B  # b\n", ["A"], "- A\n# - Z\n"),
        ("- A  # a\n- B  # b\n", ["B", "C"], "- B  # b\n- C\n"),
        ("  [\n  A,  # a\n  B,  # b\n  ]\n", ["B", "A"], "  - B  # b\n  - A  # a\n"),
        ("  [\n  A,  # a\n  B,  # b\n  ]\n", ["A", "C"], "  [\n  A,  # a\n  C,  # b\n  ]\n"),
        ("  [A,  # a\n  'B']  # b\n", ["A", {"name": "B"}], "  [A,  # a\n  {name: B}]  # b\n"),
        (
            "- name: A  # a\n  pattern: rings  # b\n",
            [{"name": "A", "pattern": "waves"}],
            "- name: A  # a\n  pattern: waves  # b\n",
        ),
    ],
)
def test_a_list_keeps_its_lines_and_their_comments(before, players, after):
    changed = with_values(f"players:\n{before}", {"players": players}, "own.yaml")
    assert changed == f"players:\n{after}"
