"""English glued from pieces, for code that does not use `sixes.text.messages` yet."""

from collections.abc import Iterable

from sixes import limits


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def quoted(text: str) -> str:
    return f"“{text if len(text) <= limits.NAME else text[: limits.NAME] + '…'}”"
