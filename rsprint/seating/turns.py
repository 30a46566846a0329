"""Orders the players at each table, so that everyone starts about equally often."""

from rsprint.seating.past import NO_PAST, Past
from rsprint.seating.tables import Round


def in_playing_order(rounds: list[Round], past: Past = NO_PAST) -> list[Round]:
    """Return the rounds with each table reordered so that the seats are shared out evenly."""
    ordered = [[table.copy() for table in tables] for tables in rounds]
    games = [table for tables in ordered for table in tables]
    for seat in range(len(games[0]) - 1):
        open_games = [game for game in games if len(game) > seat]
        choices = [game[seat:] for game in open_games]
        had = {entrant: past.seats[entrant, seat] for game in choices for entrant in game}
        for game, entrant in zip(open_games, _one_of_each(choices, had), strict=True):
            game.remove(entrant)
            game.insert(seat, entrant)
    return ordered


def _one_of_each(games: list[list[int]], had: dict[int, int]) -> list[int]:
    """Choose one entrant from each game, spreading the choices as evenly as possible.

    This is an optimal semi-matching, after Harvey, Ladner, Lovász and Tamir: a new game goes to the
    least burdened entrant whom a chain of handed-on games can reach.
    """
    held: dict[int, list[int]] = {entrant: [] for game in games for entrant in game}
    chosen: dict[int, int] = {}

    def burden(entrant: int) -> int:
        return had[entrant] + len(held[entrant])

    for new, game in enumerate(games):
        fewest = min(map(burden, held))
        offered, queue = dict.fromkeys(game, new), game.copy()
        for entrant in queue:
            if burden(entrant) == fewest:
                break
            for own in held[entrant]:
                reached = [other for other in games[own] if other not in offered]
                offered.update(dict.fromkeys(reached, own))
                queue += reached
        taker = min(queue, key=burden)
        while (handed := offered[taker]) != new:
            giver, chosen[handed] = chosen[handed], taker
            held[giver].remove(handed)
            held[taker].append(handed)
            taker = giver
        held[taker].append(new)
        chosen[new] = taker
    return list(chosen.values())
