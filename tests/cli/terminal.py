"""`sixes` on a real pseudo-terminal, with an emulator to read the screen."""

import os
import re
import sys

import pexpect
import pyte

from tests.support.waiting import wait_until

ROWS, COLUMNS = 40, 120
ENTER, TAB, UP, CTRL_C, CTRL_D = "\r", "\t", "\x1b[A", "\x03", "\x04"
_ALTERNATE = re.compile(r"\x1b\[\?1049h(.*?)(?:\x1b\[\?1049l|\Z)", re.DOTALL)


def _drawn(output):
    screen = pyte.Screen(COLUMNS, 400)
    pyte.Stream(screen).feed(output)
    return "\n".join("".join(row[at].data for at in sorted(row)).rstrip() for _, row in sorted(screen.buffer.items()))


class Terminal:
    def __init__(self, *arguments, **env):
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.output = ""
        self._child = pexpect.spawn(
            sys.executable,
            ["-m", "sixes", *map(str, arguments)],
            env=inherited | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONUTF8": "1"} | env,
            dimensions=(ROWS, COLUMNS),
            encoding="utf-8",
        )
        self._child.delaybeforesend = None

    @property
    def shared(self):
        """Every byte that was sent to the ordinary screen, even if it was erased later."""
        return _ALTERNATE.sub("", self.output)

    @property
    def screen(self):
        """What is showing now, with its scrollback."""
        behind = self.output.rfind("\x1b[?1049h") > self.output.rfind("\x1b[?1049l")
        return _drawn(_ALTERNATE.findall(self.output)[-1] if behind else self.shared).rstrip()

    def _read(self):
        try:
            self.output += self._child.read_nonblocking(1 << 16, 0.05)
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def _until(self, holds, what):
        def complaint():
            return f"No {what!r} on:\n{self.screen}"

        wait_until(lambda: holds(self.screen) or not self._read(), complaint)
        assert holds(self.screen), complaint()
        return self

    def shows(self, text):
        return self._until(lambda screen: text in screen, text)

    def ends(self, text):
        return self._until(lambda screen: screen.endswith(text), text)

    def press(self, *keys):
        self._child.send("".join(keys))
        return self

    def enter(self, *lines):
        for line in lines:
            self.press(line, ENTER).shows(f"> {line}\n").ends(">")
        return self

    def finish(self):
        wait_until(lambda: not self._read(), lambda: f"It did not end:\n{self.screen}")
        self._child.close()
        assert "Traceback" not in self.output
        return self._child.exitstatus

    def kill(self):
        self._child.kill(9)
        self._child.close(force=True)
