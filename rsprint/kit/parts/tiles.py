"""The `tiles` part: lays out the tiles' fronts and backs, and their cut files."""

from collections.abc import Sequence
from itertools import chain, repeat

from rsprint.inputs.findings import closest, quoted
from rsprint.inputs.pictures.picture import load_picture
from rsprint.kit.cutters import TileOrder, lay_out_tiles
from rsprint.kit.machines import CUTTERS
from rsprint.kit.part import Output
from rsprint.kit.project import Project
from rsprint.messages import ByFrontEnd, Choice, Listing, Message, Setting, by_front_end
from rsprint.settings.entrants import rejoined
from rsprint.settings.load import note_ineffective
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tiles.label import Label
from rsprint.sheets.tiles.steps import tile_steps


def read(project: Project) -> TileOrder:
    project.check_cut(project.settings.tiles.cut, "tiles.cut")
    _check_cutter(project)
    order = _for_owners(project) if project.settings.tiles.owners else _for_players(project)
    return _only_those_asked_for(order) if project.settings.tiles.only else order


def _only_those_asked_for(order: TileOrder) -> TileOrder:
    """Return the tile order with only the sets named in `tiles.only`, keeping their backs."""
    project, sets, labels = order
    if project.place_of("scores.entrants").origin == "option" and not project.settings.tiles.owners:
        owners = ByFrontEnd("--owners", Setting("tiles.owners"))
        project.fault(
            Message("a class's sets have names: ask for them with {setting}", setting=owners),
            "tiles.only",
        )
        return order
    names = [each.name for each in sets]
    chosen = set()
    for typed in rejoined(project.settings.tiles.only, {name.casefold() for name in names}):
        meant = [each for each in sets if _is_called(each, typed)]
        if len(meant) == 1:
            chosen.update(meant)
        else:
            project.findings.fault(typed.where, _no_single_set(typed, meant, sets))
    if not chosen:
        return order
    project = project.with_values({"tiles.sets": len(chosen)})
    return TileOrder(project, sorted(chosen), labels)


def _is_called(tile_set: TileSet, typed: str) -> bool:
    """Return whether the typed text matches a tile set's name or number."""
    number = typed.removesuffix(".").lstrip("0")
    return typed.casefold() == tile_set.name.casefold() != "" or number == str(tile_set.number)


def _no_single_set(typed: str, meant: Sequence[TileSet], sets: Sequence[TileSet]) -> Message:
    if meant:
        return Message(
            "{name} fits the sets {numbers}: write the number of one, with a full stop after it",
            name=quoted(typed),
            numbers=Listing([str(each.number) for each in meant]),
        )
    advice = Message(
        "give the same players, sets or list of names as for the first print, "
        "and a name or a number from 1 to {last}",
        last=len(sets),
    )
    if close := closest(typed, [each.name for each in sets if each.name]):
        advice = Message("did you mean {name}?", name=quoted(close))
    return Message("there is no set {name}: {advice}", name=quoted(typed), advice=advice)


def _for_players(project: Project) -> TileOrder:
    sets = project.sets()
    project.will_print(tile_set.name for tile_set in sets)
    return TileOrder(project, sets, _labels(project, sets))


def _for_owners(project: Project) -> TileOrder:
    """Return a tile order with one set for each entrant, labelled with their name or a number."""
    entrants, tiles = project.entrants(), project.settings.tiles
    names = ("",) * entrants if isinstance(entrants, int) else entrants
    project = project.with_values({"tiles.sets": tiles.sets or len(names)})
    sets = project.sets()
    if len(sets) < len(names) or tiles.backs == "none":
        message = Message("not everyone gets a set with their name on its backs")
        project.note(message, "tiles.sets" if len(sets) < len(names) else "tiles.backs")
    sets = tuple(
        own._replace(name=name) for own, name in zip(sets, chain(names, repeat("")), strict=False)
    )
    project.will_print(names)
    return TileOrder(
        project, sets, {own.number: Label(own.name or f"{own.number}.") for own in sets}
    )


def _check_cutter(project: Project) -> None:
    """Record errors and notes for tile settings that the chosen cutter does not support."""

    tiles, cutter = project.settings.tiles, CUTTERS[project.settings.tiles.cutter]
    if cutter.finds_print and tiles.backs in ("fold", "separate"):
        kinds = ("duplex-long", "duplex-short", "manual", "none")
        message = Message(
            "this cutter cannot take glued backs: choose from {choices}",
            choices=Listing([Choice("tiles.backs", kind) for kind in kinds]),
        )
        project.fault(message, "tiles.backs")
    if cutter.finds_print and tiles.cut:
        message = Message(
            "{setting} has no effect with this cutter, which has files of its own",
            setting=Setting("tiles.cut"),
        )
        project.note(message, "tiles.cut")
    lacking: dict[str, object] = {}
    if tiles.corner_radius and tiles.layout != "spaced" and not cutter.leaves_gaps:
        lacking["tiles.corner_radius"] = ByFrontEnd(
            "layout: spaced", Choice("tiles.layout", "spaced")
        )
    if not cutter.engraves:
        lacking["tiles.sheet"] = Message("a laser as the cutter")
        if tiles.kerf:
            lacking["tiles.kerf"] = lacking["tiles.sheet"]
    note_ineffective(lacking, project.places, project.findings)


def _labels(project: Project, sets: tuple[TileSet, ...]) -> dict[int, Label]:
    tiles = project.settings.tiles
    if tiles.names and tiles.backs == "none":
        message = Message(
            "{setting} needs backs: choose another kind of back than {none}",
            setting=Setting("tiles.names"),
            none=Choice("tiles.backs", "none"),
        )
        project.note(message, "tiles.names")
    elif tiles.names and not any(tile_set.name for tile_set in sets):
        advice = ByFrontEnd(
            Message("list them in the settings, as in 'players: [Foxes, Owls]'"),
            Message("enter them in {setting}", setting=Setting("players")),
        )
        message = Message(
            "{setting} has no names to print: {advice}",
            setting=Setting("tiles.names"),
            advice=advice,
        )
        # Where a pack has turned it on, the studio asks for the names first anyway.
        is_asked_for = "tiles.names" in project.places
        project.note(message if is_asked_for else by_front_end(message, ""), "tiles.names")
    labels = {}
    for tile_set, player in zip(sets, project.settings.player_list, strict=False):
        picture = None
        if player.picture:
            picture = load_picture(player.picture, Setting("players.picture"), project.findings)
        name = tile_set.name if tiles.names else ""
        if name or picture:
            labels[tile_set.number] = Label(name, picture)
    return labels


def lay_out(project: Project, order: TileOrder) -> Output:
    tiles = project.settings.tiles
    output = lay_out_tiles(order)
    steps = tile_steps(tiles, order.sets, project.look)
    return output._replace(
        steps=steps, values_in_force={} if tiles.only else {"tiles.sets": len(order.sets)}
    )
