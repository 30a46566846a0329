"""How to print a document: the advice that several parts give."""

from rsprint.messages import Message

PAPER = Message("paper")
PAPER_ONE_SIDE = Message("paper, one side")
CARD_ONE_SIDE = Message("card, one side")
PAPER_BOTH_SIDES = {
    "long": Message("paper, both sides, flip on the long edge"),
    "short": Message("paper, both sides, flip on the short edge"),
}
