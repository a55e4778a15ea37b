"""Questions about odds."""

from sixes.engine.questions import Question

QUESTIONS: tuple[Question, ...] = ()
