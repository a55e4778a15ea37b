"""Answers one question about odds, from standard input, in a process of its own."""

import os
import sys

import msgspec
from msgspec import Struct

from sixes.errors import Refused
from sixes.formats.odds_charts import Chart
from sixes.formats.odds_report import ask


class Answer(Struct, tag=True):
    title: str
    chart: Chart
    note: str


class Refusal(Struct, tag=True):
    code: str
    message: str


def answer(question: str) -> Answer | Refusal:
    try:
        report = ask(question)
    except Refused as refusal:
        return Refusal(refusal.code, str(refusal))
    return Answer(report.title, report.chart, report.note)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # on a machine with one core, the tables come first
    sys.stdout.buffer.write(msgspec.json.encode(answer(sys.stdin.buffer.read().decode())))
