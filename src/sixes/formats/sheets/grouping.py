"""Gathering a typed text's pieces into characters: where each begins, and which skill grew from which."""

from dataclasses import dataclass, field

from sixes import limits
from sixes.errors import NotUnderstood
from sixes.formats.sheets.fields import take_fields
from sixes.formats.sheets.labels import capitalised, could_be_a_name
from sixes.formats.sheets.markup import Row, literal, unseal
from sixes.formats.sheets.parsed_sheet import Draft, Note, check_count, in_range
from sixes.formats.sheets.pieces import Piece, joined
from sixes.text.names import fold, tidy
from sixes.words import quoted

_UNLIKELY_LEVEL = 5  # alone at the top of a sheet, "Unit 7" is a name


@dataclass
class _Title:
    """A note that becomes a character's name, if a sheet follows it."""

    name: str
    note: Note
    sure: bool  # it is set apart, and capitalised


@dataclass
class _Character:
    draft: Draft = field(default_factory=Draft)
    sure: bool = False  # something in it is found only on sheets
    inline: bool = False  # as in "Name: skills"
    listed: bool = False  # its skills are under a heading, or each marked "Skill"
    tagged: bool = False
    stats: bool = False
    stray: int = 0  # pieces that were not understood
    branch: list[tuple[int, Piece]] = field(default_factory=list)  # by depth


def grows_from(level: int, parent: int) -> bool:
    """Whether indenting is enough to show that one skill is the other's child."""
    return level > parent > 0 or level < min(parent, 0)


class Cast:
    def __init__(self) -> None:
        self.all = [_Character()]
        self.row = Row(0, "")
        self.title: _Title | None = None
        self.set_apart = True
        self.paragraph: int | None = 0  # where its notes start, while it has nothing but notes

    @property
    def now(self) -> _Character:
        return self.all[-1]

    @property
    def draft(self) -> Draft:
        return self.now.draft

    @property
    def begun(self) -> bool:
        draft = self.draft
        named_earlier = self.title and draft.notes[-1] is not self.title.note
        return bool(draft.name or draft.skills or named_earlier)

    def move_to(self, row: Row) -> None:
        self.set_apart = not self.row.text or row.heading or row.depth < self.row.depth
        if not self.row.text:
            self.paragraph = len(self.draft.notes)
        self.row = row

    def remark(self, sentence: str) -> None:
        self.draft.remarks.append(f"Line {self.row.number}: {sentence}")

    def _keep(self, text: str, why: str = "is not a skill, a status or XP") -> Note:
        note = Note(text, f"Line {self.row.number}: {quoted(text)} {why}, so it is kept as a note.")
        self.draft.add_note(note)
        self.now.stray += 1
        return note

    def field(self, label: str, value: str) -> None:
        text = unseal(f"{label}: {value}")
        remark = f"Line {self.row.number}: {quoted(text)} is kept as a note."
        self.draft.add_note(Note(text, remark, fold(unseal(label)), value))

    def loose(self, name: str, text: str) -> None:
        note, name = self._keep(unseal(text)), tidy(literal(name.rstrip(".,")))
        if len(name) <= limits.NAME and could_be_a_name(name):
            sure = self.set_apart and capitalised(name)
            if not self.title or (sure and (not self.title.sure or self.draft.skills)):
                self.title = _Title(name, note, sure)

    def _next_character(self, notes_from: int | None) -> None:
        notes = self.draft.notes
        self.all.append(_Character())
        check_count(len(self.all))
        if notes_from is not None:
            self.draft.notes, notes[notes_from:] = notes[notes_from:], []

    def name(self, name: str, inline: bool = False) -> None:
        draft = self.draft
        if draft.name or (inline and (draft.skills or draft.xp is not None)):
            self._next_character(self.paragraph)
        self.draft.set_name(name)
        self.now.inline, self.title, self.paragraph = inline, None, None

    def introduces(self, pieces: list[Piece]) -> bool:
        """Whether a label before these pieces is a character's name."""
        if not pieces or pieces[0].kind == "text":
            return False
        if self.draft.name and not self.draft.skills and self.draft.xp is None:
            return False
        if any(piece.starts_a_sheet for piece in pieces):
            return True
        return pieces[0].kind == "skill" and (
            self.now.inline or not (self.draft.skills or self.draft.name or self.title)
        )

    def _use_title(self, new: bool) -> None:
        title, self.title = self.title, None
        at = next((at for at, note in enumerate(self.draft.notes) if title and note is title.note), None)
        if new:
            self._next_character(at)
        if title and at is not None and not self.draft.name and not self.draft.skills:
            del self.draft.notes[0 if new else at]
            self.all[-2 if new else -1].stray -= 1
            self.draft.set_name(title.name)

    def _begins_another(self, piece: Piece) -> bool:
        draft, title = self.draft, self.title
        if not draft.skills:
            return bool(title and piece.kind == "xp" and draft.xp is not None)
        if title and title.sure:
            return True
        if piece.kind == "xp":
            return bool(title and draft.xp is not None)
        firsts = [key for key, skill in draft.skills.items() if skill.level == 1] if piece.number == 1 else []
        return bool(firsts and (title or (fold(piece.name) in firsts and self.set_apart)))

    def skills_follow(self, label: str) -> None:
        again = fold(label) == "skills" and self.now.listed
        if self.title and self.draft.skills and (again or self.title.sure):
            self._use_title(new=True)
        self.now.stats = self.now.stats or fold(label) == "stats"

    def _demote(self) -> None:
        """Where skills are marked as such, an unmarked "Marbles (3)" before them counts something else."""
        draft = self.draft
        if all(skill.level > 1 for skill in draft.skills.values()):
            for skill in draft.skills.values():
                self._keep(str(skill), "comes before the skills")
            draft.skills.clear()
            self.now.branch.clear()

    def _parent(self, piece: Piece, before: Piece | None, depth: int) -> str | None:
        branch = self.now.branch
        if piece.chained and before:
            return before.name
        while branch and branch[-1][0] >= depth:
            branch.pop()
        parent = next((above for _, above in reversed(branch) if grows_from(piece.number, above.number)), None)
        # Further along a line, a higher skill may have grown from its neighbour instead.
        return parent.name if parent and (not before or abs(piece.number - parent.number) == 1) else None

    def _skill(self, piece: Piece, before: Piece | None, depth: int, listed: bool) -> None:
        now, typed = self.now, unseal(piece.text)
        if (piece.tagged and not now.tagged) or (listed and not now.listed):
            self._demote()
        if piece.number in (0, -1) or (abs(piece.number) > limits.LEVEL and not (listed or now.draft.skills)):
            self._keep(typed, "has no level that a skill can have")
            return
        if now.tagged and not piece.tagged and not listed and piece.number > 0:
            self._keep(typed, "is not marked “Skill” as the others are")
            return
        parent = piece.parent or (None if piece.orphan else self._parent(piece, before, depth))
        now.draft.add_skill(piece.name, piece.number, parent, piece.origin, guess=not piece.orphan)
        now.branch.append((depth, piece))
        now.listed, now.tagged = now.listed or listed, now.tagged or piece.tagged
        now.sure = now.sure or listed or piece.tagged or piece.starts_a_sheet
        if piece.remark:
            self.remark(piece.remark)
        if piece.aside:
            self._keep(f"{piece.name}: {piece.aside}", f"follows the level, {piece.number}")

    def _xp(self, xp: int) -> None:
        if self.draft.xp not in (None, xp):
            raise NotUnderstood(
                f"XP is given twice, as {self.draft.xp} and {xp}; remove one, or put a name above each character."
            )
        self.draft.xp = in_range(xp, "XP")

    def _is_a_name(self, pieces: list[Piece], listed: bool) -> bool:
        """Whether the first piece, though it ends in a number, is no skill."""
        first, draft = pieces[0], self.draft
        if first.kind != "skill" or first.number < _UNLIKELY_LEVEL or listed or not first.text[-1].isdigit():
            return False
        if len(pieces) > 1 and not pieces[1].starts_a_sheet:
            return False
        if draft.skills:
            return (
                not self.row.depth
                and self.paragraph is not None
                and first.number <= limits.LEVEL
                and all(skill.level != first.number - 1 for skill in draft.skills.values())
            )
        return not (draft.name or self.title)

    def _mend(self, pieces: list[Piece], named: bool) -> list[Piece]:
        """Words with no level before a comma start the next skill's name, as in "Hook, Line and Sinker 2"."""
        mended: list[Piece] = []
        for piece in pieces:
            last = mended[-1] if mended else None
            cut = last and last.kind == "text" and piece.kind == "skill" and piece.after == ","
            few_words = last and last.text.count(" ") < 4 and not any(map(str.isdigit, last.text))
            if last and cut and few_words and (named or len(mended) > 1) and piece.number != 1:
                piece.name, piece.text = f"{unseal(last.text)}, {piece.name}", joined(last, piece)
                piece.remark = f"{quoted(piece.name)} is read as one skill; if it is two, give each a level."
                piece.after = mended.pop().after
            mended.append(piece)
        return mended

    def take(self, pieces: list[Piece], text: str, *, listed: bool = False, inline: bool = False) -> None:
        if pieces and self._is_a_name(pieces, listed):
            pieces[0].kind = "text"
        if all(piece.kind == "text" for piece in pieces):
            self.loose(text, text)
            return
        depth = self.row.depth + (len(self.row.text) - len(text) if inline else 0)
        before: Piece | None = None
        pieces = self._mend(pieces, listed or bool(self.draft.name or self.title))
        for at, piece in enumerate(pieces):
            if piece.kind == "text":
                heads_a_sheet = at + 1 < len(pieces) and pieces[at + 1].starts_a_sheet and not inline
                self.set_apart = self.set_apart or (heads_a_sheet and not at)
                if heads_a_sheet or not (at or self.draft.skills):
                    self.loose(piece.text, piece.text)
                else:
                    self._keep(unseal(piece.text))
                continue
            self._use_title(self._begins_another(piece) if piece.kind != "status" else False)
            self.paragraph = None
            if piece.kind == "skill":
                self._skill(piece, before, depth, listed)
                before = piece
            elif piece.kind == "xp":
                self._xp(piece.number)
            else:
                self.draft.add_status(piece.name, piece.number)

    def drafts(self) -> list[Draft]:
        """None, if the text is only prose with some numbers in it."""
        for character in self.all:
            take_fields(character.draft, character.stats)
        return [character.draft for character in self.all] if any(map(_is_a_sheet, self.all)) else []


def _is_a_sheet(character: _Character) -> bool:
    draft = character.draft
    if character.sure or draft.d6 or not draft.needs_first_skill:
        return True
    if draft.xp is not None:
        return bool(draft.skills or (draft.name and not character.stray))
    levels = [skill.level for skill in draft.skills.values()]
    return len(levels) > character.stray and min(map(abs, levels), default=9) <= (3 if draft.name else 2)
