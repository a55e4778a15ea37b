"""A table's hints, as the prompt's completions."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from sixes.table import completion


class Hints(completion.Hints, Completer):
    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for hint in self.following(document.current_line_before_cursor):
            yield Completion(f"{hint.text} ", -hint.replaces, hint.text, hint.about)
