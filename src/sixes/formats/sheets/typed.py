"""Sheets as people type them: what each line is, by its label and by the heading above it."""

import re

from sixes.engine.files.sheets.format import Vocabulary
from sixes.engine.files.sheets.notation import LEVEL_WORD, XP_WORD, is_quote, literal, unseal
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet
from sixes.errors import Refused
from sixes.formats.sheets.clauses import clauses
from sixes.formats.sheets.cutting import pieces_of, uses_brackets
from sixes.formats.sheets.drawn import as_typed
from sixes.formats.sheets.grouping import Cast
from sixes.formats.sheets.labels import Labels
from sixes.formats.sheets.languages import InEnglish
from sixes.formats.sheets.levels import Levels
from sixes.formats.sheets.markup import Row, rows
from sixes.formats.sheets.piece import Context, Piece, as_text
from sixes.text.messages import Message, _
from sixes.text.names import fold
from sixes.text.phrases import quoted

_LABELLED = re.compile(r"([^:：]{1,400}?) ?[:：](?!//) ?(.*)")
_LEVEL_HEADING = re.compile(rf"{LEVEL_WORD}(-?[0-9]{{1,9}})(?: skills?)?", re.I)
_XP_LABEL = re.compile(XP_WORD, re.I)
_HOLDS_MORE = re.compile(rf"\d[)\]]? ?[,;.>]|\d ?{XP_WORD}|\b{XP_WORD}$|\b{LEVEL_WORD}-?\d+$", re.I)
_GEAR = re.compile(r"(?:\([^()]*+\)|,(?=\d{3}\b)|[^,;])++")
_NOTHING = re.compile(r"\W{0,9}(?:none|nothing|empty|n/a)?(?: yet)?\W{0,9}", re.I)
_LISTS = ("gear", "notes", "list", "field")


class _Reader:
    def __init__(self, labels: Labels, levels: Levels, brackets: bool) -> None:
        self.labels, self.levels, self.brackets = labels, levels, brackets
        self.doubts: list[Message] = []  # about this row, for whichever character it turns out to belong to
        self.cast = Cast(self.labels)
        self.open("")

    def open(self, section: str, heading: str = "", level: int = 0) -> None:
        self.section, self.heading, self.level = section, heading, level
        self.last_item: Row | None = None

    def pieces(self, text: str, section: str | None = None) -> list[Piece]:
        section, row = self.section if section is None else section, self.cast.row
        if section == "skills" and self.last_item and not row.bulleted and row.text.endswith((".", "!", "?")):
            section = "among skills"  # where a sentence may follow the list
        apart, begun = self.cast.paragraph is not None and not row.bulleted, bool(self.cast.parsed.skills)
        return pieces_of(text, Context(self.labels, self.brackets, section, apart, begun))

    def respelled(self, row: Row) -> Row:
        # Under a heading that may be a name, skills are as likely as anything.
        unknown = self.section == "field" and not self.last_item and self.cast.heads_another()
        text, guesses, weaknesses = self.levels.respell(row, "" if unknown else self.section)
        for typed in guesses:
            remark = _("{text} is taken for a skill; if it is not one, put “Note:” before it.")
            self.doubts.append(remark.fill(text=quoted(unseal(typed))))
        for typed in weaknesses:
            remark = _("{text} is taken for a weakness; if it is a status, put “Status:” before it.")
            self.doubts.append(remark.fill(text=quoted(unseal(typed))))
        self.cast.row = row._replace(text=text)
        return self.cast.row

    def read(self, row: Row) -> None:
        self.cast.move_to(row)
        # A list ends at a gap, or where its bullets do.
        item = self.last_item
        if item and (not row.text or row.heading or (item.bulleted and not row.bulleted and self.section != "skills")):
            self.open("")
        row = self.respelled(row)
        if row.text:
            self.line(row)
        for doubt in self.doubts:
            self.cast.remark(doubt)
        self.doubts.clear()

    def line(self, row: Row) -> None:
        if self.section in _LISTS and row.bulleted and (self.section != "field" or ":" not in row.text):
            label = row.text.partition(":")[0]
            if not (self.labels.kind_of(label) or _XP_LABEL.match(label)) and self.in_list(row.text, row):
                return
        for clause in clauses(row.text, self.labels):
            if clause:
                self.clause(clause, row)

    def in_list(self, text: str, row: Row) -> bool:
        ours = row.bulleted and self.section != "field"
        pieces = [] if ours else self.pieces(text)[:2]
        may_be_a_name = not self.labels.kind_of(self.heading) and not self.last_item
        levels = range(1, 5) if may_be_a_name and self.cast.heads_another() else [1] if may_be_a_name else []
        if any(piece.starts_a_sheet or (piece.kind == "skill" and piece.number in levels) for piece in pieces):
            self.open("")
            return False
        self.item(text)
        self.last_item = row
        return True

    def item(self, text: str) -> None:
        if self.section == "gear":
            if not _NOTHING.fullmatch(text) or is_quote(text):
                self.cast.parsed.add_gear(literal(text))
        elif self.section == "notes":
            self.cast.parsed.add_note(literal(text))
        else:
            self.cast.field(self.heading, text)

    def clause(self, text: str, row: Row) -> None:
        labelled = _LABELLED.fullmatch(text)
        label, value = (labelled[1], labelled[2]) if labelled else (text, "")
        kind = self.labels.kind_of(label)
        if self.level and not self.last_item and not self.heading and any(map(str.isdigit, text)):
            self.cast.field("Level", str(self.level))  # it headed no list, so it is the character's own
            self.open("")
        if level := _LEVEL_HEADING.fullmatch(label):
            self.by_level(text, int(level[1]), value)
        elif kind == "name" and labelled:
            self.open("" if value else "name")
            self.named(value)
        elif kind and kind != "name" and (labelled or kind != "field"):
            self.known(kind, label, value)
        elif labelled and _XP_LABEL.fullmatch(label):
            self.open("" if self.section in _LISTS else self.section)
            self.cast.take(self.pieces(text), text)
        elif labelled and not _HOLDS_MORE.search(label):
            self.unknown(label, value)
        elif self.section == "name" and not any(piece.starts_a_sheet for piece in self.pieces(text)[:1]):
            self.open("")
            self.named(text)
        elif not (self.section in _LISTS and self.in_list(text, row)):
            if self.section == "name":  # it was left blank
                self.open("")
            self.last_item = row
            among_skills = not self.section and self.cast.parsed.skills and row.text[-1].isdigit()
            pieces = self.pieces(text, "among skills" if among_skills else None)
            if self.level and [piece.kind for piece in pieces] == ["text"]:
                self.by_level(text, self.level, text)
            else:
                self.cast.take(pieces, text, listed=self.section == "skills")

    def by_level(self, text: str, level: int, names: str) -> None:
        """As in "Level 2: Baking", which may go on to list others of that level."""
        if not names:
            self.open("skills", text if text.endswith(":") else "", level)
            return
        if self.section in _LISTS:
            self.open("")
        if "," in names and not any(map(str.isdigit, names)):
            remark = _("{names} is read as several skills of level {level}.", names=quoted(unseal(names)), level=level)
            self.cast.remark(remark)
            text = ", ".join(f"Level {level} {name.strip()}" for name in names.split(",") if name.strip())
        elif text == names:
            text = f"Level {level} {names}"
        self.cast.take(self.pieces(text, "skills"), text, listed=True)

    def named(self, value: str) -> None:
        if not value:
            return
        pieces = [] if is_quote(value) else self.pieces(value, "")
        if len(pieces) > 1 and pieces[0].kind != "xp":
            self.cast.name(literal(pieces[0].text))
            self.cast.take(pieces[1:], value)
        else:
            self.cast.name(literal(value.rstrip(";,")))

    def known(self, kind: str, label: str, value: str) -> None:
        self.open(kind, label)
        if kind == "skills":
            self.cast.skills_follow(label)
        if not value:
            return
        if kind == "field" or (fold(label), value) in self.labels.flags:
            self.field(label, value)
        elif kind in ("skills", "statuses"):
            if kind == "statuses" and not any(map(str.isdigit, value)):
                self.cast.field(label, value)
            elif not _NOTHING.fullmatch(value):
                self.cast.take(self.pieces(value), value, listed=kind == "skills", inline=True)
            self.last_item = self.cast.row._replace(bulleted=False)
            return
        elif kind == "notes":
            self.item(value)
        else:
            for item in _GEAR.finditer(self.before_the_rest(value)):
                self.item(item[0].strip().rstrip("."))
        self.open("")

    def before_the_rest(self, value: str) -> str:
        """A field's own value. Any skills and XP that follow it on the line are taken."""
        pieces = self.pieces(value, "") if any(map(str.isdigit, value)) else []
        counter = bool(pieces) and pieces[0].text.isdigit()
        for at, piece in enumerate(pieces[1:], 1):
            if piece.kind != "text" and piece.after and (counter or piece.after in ";|" or piece.starts_a_sheet):
                self.cast.take(pieces[at:], value)
                return as_text(pieces[:at]).text
        return value.rstrip(";")

    def field(self, label: str, value: str) -> None:
        self.cast.field(label, self.before_the_rest(value))

    def unknown(self, label: str, value: str) -> None:
        """The label is a character's name, a skill with something said about it, or a field."""
        pieces, own = self.pieces(value), self.pieces(label)
        name = self.labels.could_be_a_name(unseal(label))
        if value and name and self.cast.introduces(unseal(label), pieces):
            self.open("")
            self.cast.name_inline(literal(label), pieces)
            self.cast.take(pieces, value, inline=True)
        elif [piece.kind for piece in own] in (["skill"], ["status"]) and not value.isdigit():
            if value:
                own[0].aside = unseal(value)
            self.cast.take(own, label, listed=self.section == "skills")
        elif not value:
            self.cast.loose(label, f"{label}:")
            self.open("field" if name and self.cast.begun else "", label)
        elif pieces and pieces[0].starts_a_sheet:
            self.cast.loose(label, f"{label}:")
            self.cast.take(pieces, value, inline=True)
        elif self.section == "skills" and re.fullmatch(rf"\d+d6|{LEVEL_WORD}\d+", value, re.I):
            self.cast.take(self.pieces(f"{label} {value}"), f"{label}: {value}", listed=True)
        else:
            self.open("" if self.section in _LISTS else self.section)
            self.field(label, value)


def read_typed(text: str, *also: Vocabulary, strict: bool = False) -> list[ParsedSheet]:
    labels = Labels(*also)
    typed = as_typed(list(InEnglish(labels).rows(rows(text))), labels)
    reader = _Reader(labels, Levels(typed, labels, strict), uses_brackets(text))
    for row in typed:
        try:
            reader.read(row)
        except Refused as refusal:
            raise type(refusal)(_("line {line}: {problem}", line=row.number, problem=refusal.message)) from None
    sheets = [character.parsed for character in reader.cast.all]
    for parsed in sheets:
        parsed.npc, parsed.strict = bool(parsed.take("npc", "yes")), strict
    return sheets
