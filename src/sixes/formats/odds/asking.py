"""Finding whose question it is. The first word says what is asked, unless it is plain dice."""

from collections.abc import Callable
from functools import partial

from sixes.dice.notation import read
from sixes.engine.questions import Question, Report, each_total, starts_with_dice
from sixes.engine.verbs.solo import oracle
from sixes.errors import NotUnderstood
from sixes.games.registry import GAMES
from sixes.text.messages import _
from sixes.text.names import fold, nearest, tidy, within_line
from sixes.text.phrases import quoted


def _questions() -> list[Question]:
    return [*(question for game in GAMES.values() for question in game.questions), oracle.ODDS]


def examples() -> dict[str, str]:
    """By the word that asks each question."""
    return {question.word: question.example for question in _questions() if question.example}


def sums_for(asked: str) -> Callable[[], Report]:
    """The work that answers a question, not yet done."""
    text = tidy(within_line(asked))
    if not fold(text):
        raise NotUnderstood(_("Ask about some dice, as in {example}.", example="3d6 vs hard"))
    word, _space, rest = text.partition(" ")
    for question in _questions():
        if question.example and fold(word) in (question.word, *question.other_words):
            return partial(question.answer, rest)
    for question in _questions():
        if question.fits and question.fits(text):
            return partial(question.answer, text)
    if starts_with_dice(text):
        return partial(each_total, *read(text))
    if near := nearest(word, examples()):
        problem = _("There are no odds for {word}: try {example}.", example=examples()[near])
    else:
        problem = _("There are no odds for {word}: try dice, or {words}.", words=", ".join(examples()))
    raise NotUnderstood(problem.fill(word=quoted(word)))


def ask(question: str) -> Report:
    return sums_for(question)()
