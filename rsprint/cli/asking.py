"""Asks the user questions at the terminal."""

import sys

from rsprint.cli import console
from rsprint.errors import Problem, Where
from rsprint.inputs.questions import Asker, Question
from rsprint.messages import Message


def terminal_asker() -> Asker | None:
    """Return a function that asks each question once, or None if nobody is there to answer."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        return None
    answered: dict[str, int | None] = {}  # several parts of a run may read the same file

    def ask(where: Where, question: Question) -> int | None:
        key = str(Problem(where, question))
        if key not in answered:
            answered[key] = _answer_to(where, question)
        return answered[key]

    return ask


def _answer_to(where: Where, question: Question) -> int | None:
    numbered = {str(place + 1): place for place in range(len(question.answers))}
    lines = [[f"  {number}", question.answers[place].label] for number, place in numbered.items()]
    console.say(Problem(where, question.text).with_place, console.table(lines))
    prompt = Message("Type a number, or q to stop:")
    if question.suggested is not None:
        numbered[""] = question.suggested
        prompt = Message(
            "Type a number, Enter for {usual}, or q to stop:", usual=question.suggested + 1
        )
    while True:
        print(console.translated(prompt), end=" ", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line or line.strip().lower() == "q":
            return None
        if (place := numbered.get(line.strip())) is not None:
            break
    if how := question.answers[place].how:
        console.say(Message("To give this answer next time: {how}", how=how))
    return place
