"""Lays out a pack: its parts, joined into print jobs, and the guide to printing them."""

import math
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from rsprint.inputs.typed import Typed
from rsprint.kit.packs import Item, Pack
from rsprint.kit.packs.classroom import in_week, teachers_bundle, weekly_piles, with_course
from rsprint.kit.packs.course import weeks_of
from rsprint.kit.packs.guide import GUIDE, guide_to
from rsprint.kit.packs.print_jobs import Pile, bundles_of, print_jobs_of
from rsprint.kit.part import Output, Stock
from rsprint.kit.parts import PARTS
from rsprint.kit.project import Project
from rsprint.kit.stages import outputs_of
from rsprint.messages import Message, Setting, by_front_end, one_of, set_to
from rsprint.seating.tables import table_sizes
from rsprint.settings.describe import SETTING_KEYS
from rsprint.settings.model import Settings
from rsprint.sheets.layout.paging import batches

_PUPILS_A_COPY = 12  # who share one copy of the first puzzles


def lay_out_pack(pack: Pack, project: Project) -> dict[str, Output]:
    asked = project.settings
    project = _with_derived_defaults(pack, project)
    # The print job decides how the sheets are turned, and in which order their backs come.
    for_parts = project.with_values({"back_order": "same", "book.duplex": "long"})
    weeks = weeks_of(project) if pack.weekly else []
    items = _items_to_print(pack, project.settings)
    wanted = [(item.part, for_parts) for item in items]
    wanted += [(part, in_week(week, for_parts)) for week in weeks for part in pack.weekly]
    optional = [name for name, part in PARTS.items() if part.in_kit == "if it fits"]
    # A part that goes into two print jobs is laid out once.
    distinct = [each for index, each in enumerate(wanted) if wanted.index(each) == index]
    outputs = outputs_of(distinct, optional)
    made = [outputs[distinct.index(each)] for each in wanted]
    once, weekly = made[: len(items)], made[len(items) :]
    once = [_with_own_step(*each, project) for each in zip(items, once, strict=True)]
    piles = _piles(items, once, project)
    if weeks:
        by_week = batches(weekly, len(pack.weekly))
        teachers = next(pile for pile in piles if pile.name == "teacher")
        teachers.bundles.insert(0, teachers_bundle(weeks, by_week, project))
        piles += weekly_piles(weeks, by_week, _entrants(project), project)
    jobs, prints = zip(
        *print_jobs_of(piles, project.settings, project.look.words.code), strict=True
    )
    guide = guide_to(pack.name, jobs, once, project)
    data = {"jobs": [job.as_data() for job in jobs]}
    values_in_force = _values_in_force(asked, project.settings, made)
    # New papers for a reseated round are printed apart, in the middle of the evening.
    apart = [
        each
        for item, output in zip(items, once, strict=True)
        for each in output.prints
        if each.document.name == item.keeps_apart
    ]
    files = [
        file for output in once for file in output.machine_files if file[0] in output.typed_into
    ]
    typed_into = {name: typed for output in once for name, typed in output.typed_into.items()}
    return {
        GUIDE: guide,
        "pack": Output([*prints, *apart], files, data, typed_into, values_in_force=values_in_force),
    }


def _items_to_print(pack: Pack, settings: Settings) -> list[Item]:
    """Return the pack's items without those that an earlier term or the book already provides."""
    items = [item for item in pack.items if item.in_later_terms or settings.pack.first_week == 1]
    if settings.book.first_puzzles:  # the book has them already
        items = [item for item in items if item.part != "starter"]
    return items


def _with_own_step(item: Item, output: Output, project: Project) -> Output:
    """Return a part's output with its assembly step replaced by the pack's own, if it has one."""
    if not item.step:
        return output
    text = project.look.words(item.step)
    steps = [step._replace(text=text, tools="scissors", minutes=10) for step in output.steps]
    return output._replace(steps=steps)


def _values_in_force(
    asked: Settings, fitted: Settings, outputs: Sequence[Output]
) -> dict[str, object]:
    """Return the values that the pack and its parts worked out for unset settings, by key.

    A value that differs from week to week is given as an empty string.
    """
    values = {key: attrgetter(key)(fitted) for key in SETTING_KEYS}
    values_in_force = {
        key: value for key, value in values.items() if value != attrgetter(key)(asked)
    }
    by_parts: dict[str, object] = {}
    for key, value in (each for output in outputs for each in output.values_in_force.items()):
        by_parts[key] = value if by_parts.get(key, value) == value else ""
    return values_in_force | by_parts


def _with_derived_defaults(pack: Pack, project: Project) -> Project:
    """Return the project with the pack's defaults that depend on other settings filled in."""
    settings, parts = project.settings, [item.part for item in pack.items]
    defaults: dict[str, object] = {}
    if settings.tiles.backs == "none":
        defaults |= {"tiles.names": False, "tiles.owners": False}
    is_listed = "scores.entrants" in project.places or settings.tournament.results
    if (pack.weekly or "tournament" in parts) and not is_listed:
        option = [] if settings.make else ["--entrants"]  # `rsprint make` has no such option
        message = Message(
            "this is made for {count} people: for your own number or list, give {setting}",
            count=_entrants(project),
            setting=one_of([*option, Setting("scores.entrants")]),
        )
        project.note(by_front_end(message, ""), "scores.entrants")  # the studio's field says so
    if "tournament" in parts:
        project, tables = _with_those_who_play(project)
        defaults["tiles.sets"] = sum(tables)
        if not settings.rules.cards:
            project = _with_a_card_for_each_table(project, len(tables))
    if pack.weekly:
        project = with_course(project, pack.weekly)
    if "book" in parts and settings.box.style == "case" and settings.book.size != "quarter":
        advice = set_to("book.size", "quarter")
        project.note(
            Message("the book does not fit the case: {advice}", advice=advice), "book.size"
        )
    return project.with_defaults(defaults)


def _with_those_who_play(project: Project) -> tuple[Project, list[int]]:
    """Return the project with only the entrants who still play, and the sizes of their tables."""
    from rsprint.kit.tournament.continuation import table_size_in_force
    from rsprint.kit.tournament.seats import read_entered

    settings, places = project.settings, project.places
    names, results = read_entered(settings, places, project.look.words, project.findings)
    tables = table_sizes(max(2, len(names)), table_size_in_force(results, settings, places))
    if settings.tournament.results:
        project = project._replace(entrants=lambda: tuple(map(Typed, names)) or sum(tables))
    return project, tables


def _with_a_card_for_each_table(project: Project, tables: int) -> Project:
    if "rules.cards" in project.places:
        message = Message("a club needs its rule cards, and gets one for each table")
        project.note(message, "rules.cards")
    return project.with_values({"rules.cards": tables})


def _entrants(project: Project) -> int:
    entrants = project.entrants()
    return entrants if isinstance(entrants, int) else len(entrants)


def _piles(items: Sequence[Item], outputs: Sequence[Output], project: Project) -> list[Pile]:
    piles: dict[str, Pile] = {}
    for item, output in zip(items, outputs, strict=True):
        kept = [
            each
            for each in output.prints
            if each.stock != "screen"
            and each.document.name not in (*item.leaves_out.split(), item.keeps_apart)
        ]
        copies = 1 if item.copies == "one" else math.ceil(_entrants(project) / _PUPILS_A_COPY)
        for own, prints in groupby(kept, lambda each: each.stock):
            stock: Stock = "card" if item.on_card else own
            name = item.print_job or stock
            if name in piles and piles[name].stock != stock:
                name = f"{name}-{stock}"
            pile = piles.setdefault(name, Pile(name, stock, [], copies))
            for bundle in bundles_of(list(prints), both_sides=item.both_sides):
                title = project.look.words(item.title) if item.title else bundle.title
                pile.bundles.append(bundle._replace(title=title))
    return list(piles.values())
