"""The oracle answers a question with yes or no."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from typing import Any, Literal, TypeAlias

from sixes import limits
from sixes.dice.odds import percent
from sixes.dice.sources import Faces
from sixes.engine.event import Event
from sixes.engine.facts import Roll, Side
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form
from sixes.engine.questions import Question, Report, bar_chart
from sixes.engine.story import BREAK, Name, Pips, Story, only_one, verdict
from sixes.engine.verb import FIRST, Verb
from sixes.engine.world import World
from sixes.errors import NotUnderstood
from sixes.text.messages import Message, _, pgettext
from sixes.text.names import fold, tidy
from sixes.text.phrases import one_of, quoted

Lean: TypeAlias = Literal["unlikely", "even", "likely"]
Answer: TypeAlias = Literal["no, and", "no", "no, but", "yes, but", "yes", "yes, and"]

ANSWERS: dict[Answer, Message] = {  # by face
    "no, and": _("No, and…"),
    "no": _("No."),
    "no, but": _("No, but…"),
    "yes, but": _("Yes, but…"),
    "yes": _("Yes."),
    "yes, and": _("Yes, and…"),
}
_LEANS: dict[Lean, Message] = {
    "unlikely": _("Unlikely"),
    "even": pgettext("odds of a yes", "Even"),
    "likely": _("Likely"),
}
_SPOKEN: tuple[Lean, ...] = ("likely", "unlikely")
_ASKS: dict[Lean, Message] = {
    "unlikely": _("{name} asks the oracle, and yes is unlikely:"),
    "even": _("{name} asks the oracle:"),
    "likely": _("{name} asks the oracle, and yes is likely:"),
}
_TITLES: dict[Lean, Message] = {
    "unlikely": _("The oracle, when yes is unlikely: the lower of two dice"),
    "even": _("The oracle: one die"),
    "likely": _("The oracle, when yes is likely: the higher of two dice"),
}


def _pool(lean: Lean) -> int:
    return 1 if lean == "even" else 2


def _answer(lean: Lean, faces: Faces) -> Answer:
    return list(ANSWERS)[(min(faces) if lean == "unlikely" else max(faces)) - 1]


def lean_named(word: str) -> Lean:
    for lean in _LEANS:
        if lean == fold(word):
            return lean
    # Translators: {leans} are words to type, and stay English
    raise NotUnderstood(_("A yes can be {leans}, not {word}.", leans=one_of(_LEANS), word=quoted(word)))


def chances(lean: Lean) -> dict[str, Fraction]:
    ways = Counter(_answer(lean, faces) for faces in product(range(1, 7), repeat=_pool(lean)))
    return {answer: Fraction(ways[answer], ways.total()) for answer in ANSWERS}


def chance_of_yes(lean: Lean) -> Fraction:
    return sum((chance for answer, chance in chances(lean).items() if answer.startswith("yes")), Fraction(0))


class OracleAnswered(Event[Any], frozen=True, tag="oracle"):
    undo = "aside"
    by: str
    question: str
    lean: Lean
    faces: Faces
    answer: Answer

    def _dice(self) -> Pips:
        return only_one(self.faces, list(ANSWERS).index(self.answer) + 1)

    def tell(self, state: Any) -> Story:
        yield from (_ASKS[self.lean].fill(name=Name(self.by)), BREAK, self.question, BREAK)
        # A yes may be bad news, so no answer is coloured as good or bad.
        yield from (self._dice(), verdict(ANSWERS[self.answer], "mixed"))

    def facts(self, state: Any) -> Roll:
        side = Side(faces=self.faces, dim=self._dice().dim, name=self.by, using=_LEANS[self.lean])
        return Roll((side,), action=self.question, verdict=ANSWERS[self.answer], casual=True)


def ask(move: Move[Any], lean: Lean, question: str) -> None:
    if not fold(question):
        raise NotUnderstood(_("The oracle needs a question, as in “oracle likely Is the door locked?”"))
    faces = move.dice.roll(_pool(lean))
    move.record(OracleAnswered(move.voice(), question, lean, faces, _answer(lean, faces)))


def _read(move: Move[Any], line: Line) -> None:
    """A question that itself starts with one of the keywords goes in quotes."""
    lean = lean_named(next((word for word in _SPOKEN if line.skip(word, f"{word}:")), "even"))
    if lean != "even":
        line.skip(",")
    ask(move, lean, tidy(line.rest()))


def _hint(lean: Lean) -> Message:
    # Translators: the chance of a yes, as in "75% yes"
    return _("{chance} yes", chance=percent(chance_of_yes(lean)))


def _keywords(world: World[Any], rest: str) -> Mapping[str, Message]:
    return {lean: _hint(lean) for lean in _SPOKEN}


VERB: Verb[Move[Any]] = Verb(
    "oracle",
    _("oracle [likely or unlikely] QUESTION"),
    _("Ask a question, for a yes or a no."),
    _read,
    {FIRST: _keywords},
    asks=True,
)


def _asked(move: Move[Any], answers: Answers) -> None:
    ask(move, lean_named(answers.exact("lean")), answers.text("question"))


def offers() -> Iterator[Offer]:
    question = Field("question", _("Your question"), hint=_("Is the door locked?"), most=limits.LINE)
    leans = tuple(Choice(lean, label, _hint(lean), float(chance_of_yes(lean))) for lean, label in _LEANS.items())
    fields = form(question, Field("lean", _("How likely is a yes?"), "one", leans, "even"))
    yield Offer("oracle", "oracle", _("Ask the oracle"), "tools", _asked, fields, rolls=True)


def _odds(text: str) -> Report:
    lean = lean_named(text or "even")
    each, yes = chances(lean), chance_of_yes(lean)
    return Report(
        _TITLES[lean],
        bar_chart(pgettext("the oracle's", "Answer"), ANSWERS.values(), each.values()),
        _("A yes of any kind: {chance}.", chance=percent(yes)),
        {"yes": yes, "no": 1 - yes, "answers": each},
    )


ODDS = Question(_odds, "oracle likely")
