"""Answers one question about odds, from standard input, in a process of its own."""

import os
import sys

import msgspec

from sixes.errors import Refused
from sixes.formats.odds_report import ask


def answer(question: str) -> dict[str, object]:
    try:
        report = ask(question)
    except Refused as refusal:
        return {"error": {"code": refusal.code, "message": str(refusal)}}
    return {"title": report.title, "chart": report.chart, "note": report.note}


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # on a machine with one core, the tables come first
    sys.stdout.buffer.write(msgspec.json.encode(answer(sys.stdin.buffer.read().decode())))
