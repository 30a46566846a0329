"""Predicates that say when a setting has an effect, used in declaring parts and packs."""

from rsprint.kit.machines import CUTTERS, Cutter
from rsprint.kit.uses import Condition, Situation
from rsprint.settings.model import FIRST_TERM_WEEKS, Settings, Tangram


def both(first: Condition | None, second: Condition) -> Condition:
    """Return a condition that is true when both given conditions are.

    None counts as true.
    """
    return lambda now: (first is None or first(now)) and second(now)


def never(now: Situation) -> bool:
    return False


# Tiles


def _cutter(now: Situation) -> Cutter:
    return CUTTERS[now.settings.tiles.cutter]


def tiles_are_engraved(now: Situation) -> bool:
    return _cutter(now).engraves


def tiles_are_printed(now: Situation) -> bool:
    return not _cutter(now).engraves


def tiles_are_folded(now: Situation) -> bool:
    return now.settings.tiles.backs == "fold"


def tiles_are_on_our_sheets(now: Situation) -> bool:
    """Return whether rsprint lays out the printed tile sheets, which it does not for a Cricut.

    It is also false for a laser, which prints nothing.
    """
    cutter = _cutter(now)
    return not (cutter.engraves or (cutter.finds_print and not cutter.marks))


def tiles_may_share_cuts(now: Situation) -> bool:
    return not _cutter(now).leaves_gaps


def tiles_have_gaps(now: Situation) -> bool:
    return _cutter(now).leaves_gaps or now.settings.tiles.layout == "spaced"


def cutter_takes_plain_files(now: Situation) -> bool:
    return not _cutter(now).finds_print


def backs_have_pages(now: Situation) -> bool:
    return tiles_are_printed(now) and now.settings.tiles.backs not in ("fold", "none")


def backs_can_name_players(now: Situation) -> bool:
    tiles = now.settings.tiles
    return tiles_are_on_our_sheets(now) and not tiles.owners and tiles.backs != "none"


def sets_are_for_entrants(now: Situation) -> bool:
    return now.settings.tiles.owners


def sets_are_for_players(now: Situation) -> bool:
    return not now.settings.tiles.owners


def tiles_are_turned_by_hand(now: Situation) -> bool:
    return tiles_are_printed(now) and now.settings.tiles.backs == "manual"


# Puzzles and worksheets


def figures_are_generated(now: Situation) -> bool:
    return bool(now.settings.tangram.generate)


def weeks_have_pictures(now: Situation) -> bool:
    return bool(now.settings.tangram.week) and not figures_are_generated(now)


def course_may_generate_figures(now: Situation) -> bool:
    course = now.settings.pack
    return figures_are_generated(now) or course.last_week > FIRST_TERM_WEEKS


def has_cover(now: Situation) -> bool:
    return now.settings.tangram.cover


def has_mats(now: Situation) -> bool:
    return now.settings.tangram.mats


def has_first_puzzles(settings: Settings, tangram: Tangram) -> bool:
    """Return whether the book starts with first puzzles.

    By default it does, unless the user has chosen the figures.
    """
    if settings.book.first_puzzles is not None:
        return settings.book.first_puzzles
    return bool(settings.starter.figures) or not has_chosen_figures(tangram)


def has_chosen_figures(tangram: Tangram) -> bool:
    """Return whether the settings name, generate, spell or filter the figures."""
    is_named = tangram.figures or tangram.generate or tangram.word or tangram.week
    return bool(is_named or tangram.grade or tangram.kind or tangram.tiles)


def book_has_first_puzzles(now: Situation) -> bool:
    return has_first_puzzles(now.settings, now.settings.tangram)


def book_has_true_size_pages(now: Situation) -> bool:
    return book_has_first_puzzles(now) or has_mats(now)


def book_is_turned_by_hand(now: Situation) -> bool:
    return now.settings.book.duplex == "manual"


def anything_is_turned_by_hand(now: Situation) -> bool:
    return tiles_are_turned_by_hand(now) or book_is_turned_by_hand(now)


def tasks_are_a_series(now: Situation) -> bool:
    return not now.settings.worksheets.tasks


def series_has_dot_tasks(now: Situation) -> bool:
    kinds = now.settings.worksheets.kind
    return tasks_are_a_series(now) and (not kinds or "dots" in kinds)


# Score pads


def _pad_repeats(now: Situation, what: str) -> bool:
    return now.pad_repeats is None or what in now.pad_repeats


def pad_lists_players(now: Situation) -> bool:
    return _pad_repeats(now, "players")


def pad_needs_entrants(now: Situation) -> bool:
    return _pad_repeats(now, "entrants") or now.settings.scores.each


def pad_lists_puzzles(now: Situation) -> bool:
    return _pad_repeats(now, "puzzles")


def chart_weeks_have_pictures(now: Situation) -> bool:
    is_series = now.settings.tangram.week or now.settings.scores.weeks > 1
    return bool(is_series) and not figures_are_generated(now)


def pad_is_bound(now: Situation) -> bool:
    scores = now.settings.scores
    return bool(scores.binding or scores.cover or scores.sides > 1)


def pad_has_binding(now: Situation) -> bool:
    return bool(now.settings.scores.binding)


def pad_has_cover(now: Situation) -> bool:
    return now.settings.scores.cover


# The box


def has_picture(now: Situation) -> bool:
    return now.settings.picture is not None


def has_models(now: Situation) -> bool:
    """Return whether any 3D-printing setting differs from its default."""
    return now.settings.models != Settings().models
