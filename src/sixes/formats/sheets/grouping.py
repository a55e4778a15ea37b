"""Gathering pieces of a typed text into a character's sheet, with which skill grew from which."""

from sixes import limits
from sixes.engine.files.sheets.notation import grows_from, unseal
from sixes.engine.files.sheets.parsed_sheet import in_range
from sixes.errors import NotUnderstood
from sixes.formats.sheets.piece import Piece, as_text
from sixes.formats.sheets.roster import ANOTHER, UNLIKELY_LEVEL, Roster
from sixes.text.messages import _, pgettext
from sixes.text.phrases import quoted

_SENTENCE = _("{text} reads as a sentence, so it is kept as a note; a skill in quotation marks is always a skill.")


class Cast(Roster):
    def _demote(self) -> None:
        """Where skills are marked as such, an unmarked "Marbles (3)" before them counts something else."""
        parsed = self.parsed
        if all(skill.level > 1 for skill in parsed.skills.values()):
            for skill in parsed.skills.values():
                self._keep(str(skill), _("{text} comes before the skills, so it is kept as a note."))
            parsed.skills.clear()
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
        if piece.number in (0, -1) or (abs(piece.number) > limits.LEVEL and not (listed or now.parsed.skills)):
            self._keep(typed, _("{text} has no level that a skill can have, so it is kept as a note."))
            return
        if now.tagged and not piece.tagged and not listed and piece.number > 0:
            self._keep(typed, _("{text} is not marked “Skill” as the others are, so it is kept as a note."))
            return
        parent = piece.parent or (None if piece.orphan else self._parent(piece, before, depth))
        now.parsed.add_skill(piece.name, piece.number, parent, piece.origin, guess=not piece.orphan)
        now.branch.append((depth, piece))
        now.listed, now.tagged = now.listed or listed, now.tagged or piece.tagged
        now.parsed.sure |= listed or piece.tagged or piece.starts_a_sheet
        now.parsed.has_first_skill |= piece.first
        if piece.remark:
            self.remark(piece.remark)
        if piece.aside:
            why = _("{text} follows the level, {level}, so it is kept as a note.", level=piece.number)
            self._keep(f"{piece.name}: {piece.aside}", why)

    def _xp(self, piece: Piece) -> None:
        xp = piece.number
        if piece.aside and self.parsed.xp is not None:
            self._keep(unseal(piece.text), _("{text} comes after the sheet's XP, so it is kept as a note."))
            return
        if piece.aside:
            why = _("{text} gives the XP, and is kept as a note for its other words.", text=quoted(unseal(piece.text)))
            self.parsed.add_note(unseal(piece.text), self._on_this_line(why))
        replaces, self.now.xp_in_passing = self.now.xp_in_passing, bool(piece.aside)
        if self.parsed.xp not in (None, xp) and not replaces:
            problem = _("XP is given twice, as {first} and {second}; remove one, or put a name above each character.")
            raise NotUnderstood(problem.fill(first=self.parsed.xp, second=xp))
        self.parsed.xp = in_range(xp, pgettext("what must be in range", "XP"))

    def _is_a_name(self, pieces: list[Piece], listed: bool) -> bool:
        """Whether the first piece, though it ends in a number, is no skill."""
        first, parsed = pieces[0], self.parsed
        if first.kind != "skill" or first.number < UNLIKELY_LEVEL or listed or not first.text[-1].isdigit():
            return False
        if self.labels.stat.fullmatch(first.name) or (len(pieces) > 1 and not pieces[1].starts_a_sheet):
            return False
        if parsed.skills:
            return (
                not self.row.depth
                and self.paragraph is not None
                and first.number <= limits.LEVEL
                and all(skill.level != first.number - 1 for skill in parsed.skills.values())
            )
        return not (parsed.name or self.title)

    def _mend(self, pieces: list[Piece], named: bool) -> list[Piece]:
        """Words with no level before a comma start the next skill's name, as in "Hook, Line and Sinker 2"."""
        mended: list[Piece] = []
        for piece in pieces:
            last = mended[-1] if mended else None
            cut = last and last.kind == "text" and piece.kind == "skill" and piece.after == ","
            few_words = last and last.text.count(" ") < 4 and not any(map(str.isdigit, last.text))
            if last and cut and few_words and (named or len(mended) > 1) and piece.number != 1:
                piece.name, piece.text = f"{unseal(last.text)}, {piece.name}", as_text([last, piece]).text
                remark = _("{name} is read as one skill; if it is two, give each a level.", name=quoted(piece.name))
                piece.remark, piece.after = remark, mended.pop().after
            mended.append(piece)
        return mended

    def take(self, pieces: list[Piece], text: str, *, listed: bool = False, inline: bool = False) -> None:
        if pieces and self._is_a_name(pieces, listed):
            pieces[0].kind = "text"
        if [piece.sentence for piece in pieces] == [True]:
            self._keep(unseal(text), _SENTENCE)
            return
        if all(piece.kind == "text" for piece in pieces):
            self.loose(text, text)
            return
        depth = self.row.depth + (len(self.row.text) - len(text) if inline else 0)
        before: Piece | None = None
        pieces = self._mend(pieces, listed or bool(self.parsed.name or self.title))
        for at, piece in enumerate(pieces):
            if piece.kind == "text":
                heads_a_sheet = at + 1 < len(pieces) and pieces[at + 1].starts_a_sheet and not inline
                self.set_apart = self.set_apart or (heads_a_sheet and not at)
                dashed = not at and self.set_apart and pieces[1].after in ("-", "–", "—") and not listed
                if piece.sentence:
                    self._keep(unseal(piece.text), _SENTENCE)
                elif heads_a_sheet or dashed or not (at or self.parsed.skills):
                    self.loose(piece.text, piece.text)
                else:
                    self._keep(unseal(piece.text))
                continue
            title, new = self.title, piece.kind != "status" and self._begins_another(piece)
            self._use_title(new)
            if title and new and (title.colon or not title.sure) and piece.kind == "skill" and piece.number != 1:
                self.remark(ANOTHER.fill(name=quoted(title.name)))
            self.paragraph = None
            if piece.kind == "skill":
                self._skill(piece, before, depth, listed)
                before = piece
            elif piece.kind == "xp":
                self._xp(piece)
            else:
                self.parsed.add_status(piece.name, piece.number)
