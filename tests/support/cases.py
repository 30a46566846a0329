"""Known answers, on which three independent methods of counting agree."""

FIGURES = [
    {"name": "strip", "shape": ["^v^v^v^v^v^v^v^v^v^v"], "solutions": 832},
    {"name": "parallelogram", "shape": [".^v^v^v^v^v", "^v^v^v^v^v."], "solutions": 16},
    {"name": "chevron", "shape": [".^v^v^v^v^v", ".v^v^v^v^v^"], "covers": 1, "solutions": 0},
    {
        "name": "trapezium, 11 triangles up and 9 down",
        "shape": [".^v^v^v^v^.", "^v^v^v^v^v^"],
        "covers": 0,
        "solutions": 0,
    },
    {
        "name": "notched",
        "shape": [".^...^.", "^v^v^v^", "v^v^v^v", ".v^.^v."],
        "covers": 0,
        "solutions": 0,
    },
    {
        "name": "many covers, no matching",
        "shape": [".....^v^", "^v^v^v^v", "..v^v^v^", ".....v^v"],
        "covers": 9,
        "solutions": 0,
    },
    {
        "name": "big rhombus, any-nine",
        "shape": ["..^v^v^v", ".^v^v^v.", "^v^v^v.."],
        "solutions_without": {
            "BBBB": 8,
            "BBBR": 12,
            "BBRB": 12,
            "BBRR": 18,
            "BRBR": 16,
            "BRRB": 18,
            "BRRR": 12,
            "RBRB": 16,
            "RBRR": 12,
            "RRRR": 8,
        },
    },
    {
        "name": "ring, any-nine",
        "shape": [".^v^v^.", "^v...v^", "v^...^v", ".v^v^v."],
        "solutions_without": {
            "BBBB": 96,
            "BBBR": 24,
            "BBRB": 24,
            "BBRR": 36,
            "BRBR": 96,
            "BRRB": 36,
            "BRRR": 24,
            "RBRB": 96,
            "RBRR": 24,
            "RRRR": 96,
        },
    },
    {
        "name": "long hexagon, not any-nine",
        "shape": ["^v^v^v^v^", "v^v^v^v^v"],
        "solutions_without": {
            "BBBB": 44,
            "BBBR": 16,
            "BBRB": 0,
            "BBRR": 0,
            "BRBR": 12,
            "BRRB": 0,
            "BRRR": 0,
            "RBRB": 12,
            "RBRR": 16,
            "RRRR": 44,
        },
    },
]

# `tiles` lies over `shape`: one letter a tile, and * for the tile just laid.
POSITIONS = [
    {
        "name": "smallest angle",
        "shape": ["^v^", "v^v"],
        "tiles": ["B**", "BAA"],
        "angles": [3],
        "points": 3,
    },
    {
        "name": "angle of four",
        "shape": [".^..", "^v^v", "v^v."],
        "tiles": [".B..", "*BAA", "*CC."],
        "angles": [4],
        "points": 4,
    },
    {
        "name": "star",
        "shape": ["..^..", "v^v^v", "^v^v^", "..v.."],
        "tiles": ["..B..", "**BAA", "EEDCC", "..D.."],
        "angles": [6],
        "points": 6,
    },
    {
        "name": "two angles",
        "shape": ["^v^v^", "v^v^v"],
        "tiles": ["BBAAC", "DD**C"],
        "angles": [4, 3],
        "points": 7,
    },
    {
        "name": "three angles",
        "shape": [".^v^...", ".v^v^v^", "v^v^v^v"],
        "tiles": [".CEE...", ".CB**GG", "DDBAAFF"],
        "angles": [4, 4, 3],
        "points": 11,
    },
    {
        "name": "bridge over an open triangle",
        "shape": ["...^v^.", "^v^v.v^", "..v^v^v"],
        "tiles": ["...CCD.", "EEAA.DF", "..BB**F"],
        "angles": [],
        "points": 4,
    },
]

TILE_NAMES = ["BBBB", "BBBR", "BBRB", "BBRR", "BRBR", "BRRB", "BRRR", "RBRB", "RBRR", "RRRR"]

LONG_NAME = "Die unglaublich schnellen Eichhörnchen vom Westufer am Teich"
PAD_LINES = ((26, 26, 26), (180, 180, 180), (28, 127, 196))  # the colours of a score sheet's lines
TEAMS = ["Füchse", "Żubry", "Сови", "R&S <Club>", LONG_NAME, "W" * 60]
