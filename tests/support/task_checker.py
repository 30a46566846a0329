"""A plain checker for worksheet tasks as the JSON gives them. It shares nothing with rsprint."""

from itertools import combinations, product

from support.checker import is_clockwise, name_of, on_lattice

NAMES = {name_of("".join(dots)) for dots in product("BR", repeat=4)}
STEPS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]  # clockwise
PLAYERS = 3


def read(tiles):
    """As pairs of corners and dots, in half sides and rows."""
    return [(tuple(on_lattice(tile)), tile["dots"]) for tile in tiles]


def place_at(point, turn):
    (x, y), (ux, uy), (vx, vy) = point, STEPS[turn], STEPS[(turn + 1) % 6]
    return (x, y), (x + ux, y + uy), (x + ux + vx, y + uy + vy), (x + vx, y + vy)


def halves(place):
    a, b, c, d = place
    return {frozenset({a, b, d}), frozenset({b, c, d})}


def edges(place):
    return [frozenset({place[i - 1], place[i]}) for i in range(4)]


def touching(table, place):
    others = {edge for other, _ in table for edge in edges(other)}
    return [edge for edge in edges(place) if edge in others]


def is_legal(table, tile):
    place, dots = tile
    colours = dict(zip(place, dots, strict=True))
    return (
        all(colours.get(p, dot) == dot for other in table for p, dot in zip(*other, strict=True))
        and not any(halves(place) & halves(other) for other, _ in table)
        and bool(touching(table, place) or not table)
    )


def check_laying(tiles):
    for count, (place, dots) in enumerate(tiles):
        assert is_clockwise(*place[:3]), "a tile is flipped"
        assert place in [place_at(place[0], turn) for turn in range(6)], "no rhombus"
        assert is_legal(tiles[:count], (place, dots)), "an illegal move"


def angles(table, place):
    """The dots at each corner where the tiles' angles add up to a full turn."""
    places = [place, *(other for other, _ in table)]
    meeting = [[(60, 120)[p.index(point) % 2] for p in places if point in p] for point in place]
    return sorted((len(each) for each in meeting if sum(each) == 360), reverse=True)


def is_bridge(table, place):
    sides = touching(table, place)
    return len(sides) == 2 and not sides[0] & sides[1]


def points(table, place):
    return 4 if is_bridge(table, place) else sum(angles(table, place))


def legal_moves(table, name):
    """Each move once, with its points."""
    near = {(x + u, y + v) for place, _ in table for x, y in place for u, v in STEPS}
    tries = product((place_at(p, turn) for p in near for turn in range(6)), [name])
    return {as_move(tile): points(table, tile[0]) for tile in tries if is_legal(table, tile)}


def as_move(tile):
    return frozenset(zip(*tile, strict=True))


def givens(places):
    colours = {}
    for place, dots in places:
        for point, dot in zip(place, dots, strict=True):
            assert colours.setdefault(point, dot) == dot, "a point is given in part"
    return colours


def completions(colours, points):
    empty = [point for point in points if colours[point] == "?"]
    for choice in product("BR", repeat=len(empty)):
        yield colours | dict(zip(empty, choice, strict=True))


def name_at(place, colours):
    return name_of("".join(colours[point] for point in place))


def all_answers(places, stock):
    colours = givens(places)
    tries = completions(colours, colours)
    return [each for each in tries if {name_at(place, each) for place, _ in places} == stock]


def sure_steps(places, colours, level, stock):
    """The colourings that one use of a rule, as the manual words it, leads to."""
    ways = {p: [(name_at(p, c), c) for c in completions(colours, p)] for p, _ in places}
    ticked = {each[0][0] for each in ways.values() if len(each) == 1} | (NAMES - stock)
    one_empty = {p: {name for name, _ in ways[p]} for p in ways if len(ways[p]) == 2}

    def avoiding(used, candidates):
        free = ([c for name, c in ways[place] if name not in used] for place in candidates)
        return [each[0] for each in free if len(each) == 1]

    yield from avoiding(ticked, one_empty)
    for wanted in sorted(NAMES - ticked) if level >= 2 else ():
        fits = [c for each in ways.values() for name, c in each if name == wanted]
        yield from fits if len(fits) == 1 else ()
    for first, second in combinations(one_empty, 2) if level >= 3 else ():
        if one_empty[first] == one_empty[second]:
            yield from avoiding(one_empty[first], set(one_empty) - {first, second})


def is_reasoned_out(places, level, stock):
    colours = givens(places)
    while colours and "?" in colours.values():
        colours = next(sure_steps(places, colours, level, stock), None)
    return bool(colours)


def check_task(task):
    table, grade = read(task["tiles"]), task["grade"]
    if task["kind"] == "dots":
        answer = read(task["answer"])
        check_laying(answer)
        assert [place for place, _ in table] == [place for place, _ in answer]
        stock = set(task["stock"])
        assert len(answer) == len(stock) == len(task["stock"])
        assert all_answers(table, stock) == [givens(answer)], "not the only answer"
        assert is_reasoned_out(table, grade, stock), "the grade's rules get stuck"
        assert grade == 1 or not is_reasoned_out(table, grade - 1, stock), "easier rules suffice"
        return
    (tile,) = read([task["tile"]])
    check_laying([*table, tile])
    for player in range(PLAYERS):
        own = [name_of(dots) for _, dots in [*table, tile][player::PLAYERS]]
        assert len(set(own)) == len(own), "a player lays a tile twice"
    assert task["points"] == points(table, tile[0]) > 0, "wrong points"
    if task["kind"] == "score":
        closed = min(3, len(angles(table, tile[0])))
        assert is_bridge(table, tile[0]) or closed == grade, "wrong grade"
    else:
        moves = legal_moves(table, task["hand"])
        best = [move for move in moves if moves[move] >= task["points"]]
        assert best == [as_move(tile)], "not the only best move"
        scoring = {frozenset(point for point, _ in move) for move in moves if moves[move]}
        assert min(3, len(scoring)) == grade, "wrong grade"


def same_task(task):
    """Equal for tasks that differ only by moving, turning, or swapping the colours."""
    tiles = read(task.get("answer") or [*task["tiles"], task["tile"]])
    forms = []
    for _ in range(6):
        left, top = min(point for place, _ in tiles for point in place)
        tiles = [([(x - left, y - top) for x, y in place], dots) for place, dots in tiles]
        for red in "BR":
            drawn = [sorted((p, d == red) for p, d in zip(*tile, strict=True)) for tile in tiles]
            forms.append(str((sorted(drawn), "tile" in task and drawn[-1])))
        tiles = [([((x - 3 * y) // 2, (x + y) // 2) for x, y in p], dots) for p, dots in tiles]
    return task["kind"], min(forms)
