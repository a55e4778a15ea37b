"""The language that this computer is set to, for a program that is started with no flags."""

import contextlib
import locale
import os
import plistlib
import re
import sys
from pathlib import Path

from sixes.text.languages import nearest_language
from sixes.text.messages import Language


def _from_settings() -> list[str]:
    """Neither Windows nor the Finder tells a program through its environment."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    with contextlib.suppress(OSError, RuntimeError, ValueError):
        settings = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return list(settings.get("AppleLanguages", ()))
    return []


def desktop_language() -> Language:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return nearest_language(*re.sub(r"[.@][^:]*", "", named).split(":"), *_from_settings())
