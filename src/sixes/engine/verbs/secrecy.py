"""Finding `secretly` among the words after a roll. Any words may follow, so a slip must not be what makes it public."""

import re

from sixes.errors import NotUnderstood
from sixes.text.messages import _
from sixes.text.names import fold, nearest
from sixes.text.phrases import quoted

_AT_AN_END = re.compile(r"^\(?secretly\b[),.:;]* ?#? ?|,? \(?secretly[).!]*$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
_INSTEAD = re.compile(
    r"^(?:secret|private|privately|hidden|blind|gm only|gmroll)\b|^(?:gm|hide|whisper|quietly|silently)$"
    r"|\b(?:in secret|in private|privately)\b"
    r"|\b(?:en secreto?|en priv(?:[eé]|ado)|secr[eè]tement|secretamente)\b"  # as French and Spanish say it
)


def asks_for_secrecy(words: str, notation: str, by_gm: bool) -> bool:
    """A player may do something secretly in plain sight, but the GM's roll is hidden wherever the word stands."""
    said, labelled = (_WORD.findall(fold(text)) for text in (words, " ".join(re.findall(r"\[.*?\]", notation))))
    if _AT_AN_END.search(words) or (by_gm and "secretly" in said + labelled):
        return True
    for phrase in (labelled,) if words.startswith(('"', "“", "„", "«")) else (labelled, said):
        if slip := _slip(phrase):
            problem = _("{word} does not hide a roll: the GM writes “secretly” for that, and mere words go in quotes.")
            raise NotUnderstood(problem.fill(word=quoted(slip)))
    return False


def without_secretly(words: str) -> str:
    return _AT_AN_END.sub("", words)


def _slip(words: list[str]) -> str | None:
    """Another way to say it, or a misspelling where the word would stand."""
    if instead := _INSTEAD.search(" ".join(words)):
        return instead[0]
    ends = [word for word in words[:1] + words[-1:] if word not in ("secret", "secrets", "secretary")]
    return next((word for word in ends if nearest(word, ["secretly"], 0.75)), None)
