"""The line that people type at, with what is awaited above it. It is erased once entered."""

from collections.abc import Callable, Coroutine
from functools import lru_cache

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import ConditionalCompleter, DynamicCompleter, WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput

from sixes.cli.terminal.completer import Hints
from sixes.cli.terminal.lookups import commands
from sixes.table.known import Known
from sixes.table.room import SCREEN
from sixes.table.typed import head, secret_from
from sixes.text.messages import Language, _, ngettext
from sixes.text.names import one_line

MOST_ASKED = 4  # so that a crowd leaves room for the story
MENU = 5


class _HideSecrets(Processor):
    """Shows nothing of a secret, not even its length."""

    def __init__(self, known: Callable[[], Known], language: Language) -> None:
        self._known = known
        self._notice = language.say(_("(the rest is hidden)"))

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        text = transformation_input.document.lines[transformation_input.lineno]
        cut = secret_from(self._known(), text)
        if cut is None:
            return Transformation(transformation_input.fragments)
        shown: StyleAndTextTuples = [("", text[:cut]), ("italic", f" {self._notice}")]
        return Transformation(shown, source_to_display=lambda at: min(at, cut))


def _status(known: Known, hints: Hints, language: Language) -> StyleAndTextTuples:
    scene = language.say(known.draw_stage())
    asked = hints.awaited()
    status: StyleAndTextTuples = [("", "\n"), ("bold", f"{scene}\n" if scene else "")]
    for question, answer in asked[:MOST_ASKED]:
        status += [("ansiyellow", question), ("bold", f"  → {answer}\n" if answer else "\n")]
    if more := len(asked[MOST_ASKED:]):
        status.append(("ansiyellow", language.say(ngettext("…and {n} more.", "…and {n} more.", more)) + "\n"))
    return status


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c")
    def clear_or_leave(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=EOFError)

    return keys


def print_above(write: Callable[[], None]) -> None:
    """Unlike `run_in_terminal`, this never turns the terminal's echo back on, which could show a secret."""
    app = get_app()
    if not app.is_done:
        app.renderer.erase()
        write()
        app.invalidate()


async def ask(
    known: Callable[[], Known],
    language: Language,
    history: list[str],
    begun: str,
    meanwhile: Callable[[], Coroutine[None, None, None]],
) -> str:
    """A line for that seat; for the big screen's, one that everyone sees. Raises EOFError when they want to leave."""
    # Both are worked out again whenever the table has moved on.
    hints = lru_cache(1)(lambda _length: Hints(known(), commands(known()), language))
    status = lru_cache(1)(lambda length: _status(known(), hints(length), language))
    shared = known().me.id == SCREEN
    label = "" if shared else one_line(language.say(known().me.name))

    def message() -> StyleAndTextTuples:
        start = head(known(), session.default_buffer.text)
        usage = f"{language.say(start.verb.usage)}\n" if start else ""
        return [*status(len(known().log)), ("italic", usage), ("bold ansicyan", f"{label}> ")]

    @Condition
    def in_the_open() -> bool:
        return not shared or secret_from(known(), session.default_buffer.document.current_line) is None

    session: PromptSession[str] = PromptSession(
        message,
        completer=ConditionalCompleter(DynamicCompleter(lambda: hints(len(known().log))), in_the_open),
        complete_while_typing=False,
        history=InMemoryHistory(history),  # a copy, so a line is remembered only if the caller adds it
        input_processors=[_HideSecrets(known, language)] if shared else [],
        key_bindings=_keys(),
        erase_when_done=True,
        reserve_space_for_menu=MENU,
    )

    def begin() -> None:
        session.app.create_background_task(meanwhile())  # cancelled as the prompt ends

    return await session.prompt_async(default=begun, pre_run=begin)


async def wait_for_enter(language: Language) -> None:
    session: PromptSession[str] = PromptSession(is_password=True, key_bindings=_keys())
    await session.prompt_async(language.say(_("Press Enter when ready.")) + " ")


async def choose(words: list[str], language: Language) -> str:
    session: PromptSession[str] = PromptSession(completer=WordCompleter(words), key_bindings=_keys())
    # Translators: it follows a numbered menu of games and saved tables.
    return await session.prompt_async(language.say(_("Which one?")) + " ", reserve_space_for_menu=0)
