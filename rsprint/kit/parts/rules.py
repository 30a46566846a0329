"""The `rules` part: lays out the rules leaflet, and short rule cards if they are requested."""

from rsprint.game.tile import SETS_A_BOX
from rsprint.kit.part import CARD_ONE_SIDE, PAPER_BOTH_SIDES, Output, Print
from rsprint.kit.project import Project
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.rules.leaflet import rules_document
from rsprint.sheets.tile.sets import TileSet


def read(project: Project) -> tuple[TileSet, ...]:
    project.will_print([project.settings.title])
    return project.sets(SETS_A_BOX)


def lay_out(project: Project, sets: tuple[TileSet, ...]) -> Output:
    frame, cards = Frame(project.look), project.settings.rules.cards
    leaflet = rules_document(project.settings.title, sets, frame)
    prints = [Print(leaflet, PAPER_BOTH_SIDES["long"], true_size=False)]
    if not cards:
        return Output(prints)
    from rsprint.sheets.rules.short import rule_cards_document, rule_cards_step

    prints.append(
        Print(rule_cards_document(cards, frame), CARD_ONE_SIDE, False, "card", one_sided=True)
    )
    return Output(prints, steps=[rule_cards_step(project.look)])
