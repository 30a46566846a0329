"""What the words of a list's cell say, in English, German, French, Spanish, Italian and Dutch."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

Piece = Literal["first", "infix", "last", "name", ""]  # of a name; none for a word such as "Pupil"
Owner = Literal["person", "team", "other", ""]

_KINDS = {
    "first": "first given fore forename vor vorname ruf rufname prenom voornaam roepnaam",
    "infix": "tussenvoegsel tussenv voorvoegsel voorv",
    "last": "last sur surname family nach nachname familien familienname zuname famille apellido "
    "cognome cognomi achternaam familienaam",
    "name": "name namen nom nombre nome nominativo naam nickname spitzname "
    "氏名 名前 姓名 이름 имя фио",
    "person": "pupil student child children kid player entrant participant member learner person "
    "attendee schuler schueler spieler teilnehmer teilnehmende kind kinder kindes mitglied "
    "mitglieder eleve enfant etudiant joueur joueuse alumno alumna alumnado estudiante jugador "
    "hijo participante alunno alunna alunni studente studenti allievo bambino giocatore "
    "giocatori partecipante partecipanti leerling leerlingen speler deelnemer kinderen",
    "team": "team mannschaft mannschaften equipe equipo squadra squadre ploeg",
    # Whoever or whatever else has a name, and the headings that stand beside those of names.
    "other": "parent guardian carer mother father teacher tutor coach contact user school class "
    "form club file middle group eltern mutter vater lehrer lehrkraft erziehungsberechtigte "
    "benutzer schule klasse klassen verein gruppe gruppen mere pere enseignant ecole classe groupe "
    "padre madre profesor clase curso grupo genitore insegnante gruppo ouder docent klas groep "
    "no nr num number nummer numero n id timestamp zeitstempel horodateur tijdstempel date datum "
    "fecha data birth birthday dob born geburtsdatum geburtstag naissance nacimiento nascita "
    "geboortedatum age alter edad eta leeftijd email mail phone telefon address adresse gender sex "
    "geschlecht grade mark note noten points punkte score comment remark bemerkung year jahr paid",
    "filler": "your what is the of s full legal preferred please enter and or des der dein ihr wie "
    "lautet und voller vollstandiger in innen de du la le l d e et votre ton quel est complet del "
    "y tu su cual es completo primer segundo dell dello della il tuo van het je jouw uw wat en "
    "volledige",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_PIECES: tuple[Piece, ...] = ("infix", "first", "last", "name")
_OWNERS: tuple[Owner, ...] = ("other", "person", "team")

_TOTALS = "total|totals|totale|totaal|summe|gesamt|insgesamt|anzahl|aantal|effectif"
_REMARKS = (
    f"{_TOTALS}|sum|count|number|printed|created|exported|updated|page|date|gedruckt|erstellt|"
    "stand|seite|datum|imprime|impreso|stampato|afgedrukt|pagina"
)
_SECTIONS = (
    "class|form|year|group|term|klasse|jahrgang|schuljahr|gruppe|classe|groupe|clase|curso|grupo|"
    "gruppo|klas|groep"
)
_TOTAL = re.compile(rf"({_TOTALS})\W*")
_SECTION = re.compile(rf"({_SECTIONS})\W+\w*\d[\w/ -]{{0,4}}")  # Class 3b
_ASIDE = re.compile(
    rf"{_TOTAL.pattern}|{_SECTION.pattern}"
    rf"|({_REMARKS})\b.*\d.*"  # Anzahl: 26
    r"|.*\b(\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|\d{4}-\d\d-\d\d|20\d\d/\d\d+)\b.*"
    rf"|\d+ ({'|'.join(_KINDS['person'].split())}|name|namen|team)s?"  # 26 pupils
    r"|.*:|.*: *\d+|\W+"
)
_LIST = re.compile(r"list|\w*liste|lista|listado|\w*lijst|elenco|register|roster")
_GENDER_ENDING = re.compile(r"(?<=\w)(/[aoe]s?|\([aoe]\))(?!\w)")  # Alumno/a


class Meaning(NamedTuple):
    piece: Piece = ""
    owner: Owner = ""
    is_sure: bool = False  # whether every word is one that headings have

    @property
    def heads_names(self) -> bool:
        return self.owner != "other" and bool(self.piece or self.owner)


@lru_cache(maxsize=4096)
def meaning_of(cell: str) -> Meaning:
    """What the cell would mean as a heading."""
    if cell.strip() == "#":
        return Meaning("", "other", True)
    words = _words_in(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:200]))
    parsed = list(map(_kinds_in, words))
    kinds = {kind for each in parsed for kind in each}
    piece: Piece = next((piece for piece in _PIECES if piece in kinds), "")
    asks_for_both = {"first", "last"} <= kinds or (
        piece in ("first", "last") and any(_is_whole(word, words) for word in words)
    )
    owner: Owner = next((owner for owner in _OWNERS if owner in kinds), "")
    # "Team D" and "The Players" are names.
    is_called = len(words) > 1 and (words[0] == "the" or len(words[-1]) == 1) and not piece
    is_sure = all(parsed) and bool(piece or owner) and not is_called
    return Meaning("name" if asks_for_both else piece, owner, is_sure)


def is_aside(cell: str) -> bool:
    """Whether it reads as a total, a date, a section's label, or a label with its value."""
    label, colon, _ = _bare(cell[:200]).partition(": ")
    is_labelled = bool(colon) and (meaning_of(label).is_sure or "lehrer" in label)
    return is_labelled or bool(_ASIDE.fullmatch(_bare(cell[:200])) and not _is_picture(cell))


def is_total(cell: str) -> bool:
    return _TOTAL.fullmatch(_bare(cell)) is not None


def section_word(cell: str) -> str:
    """The "class" of "Class 3b". Empty for any other cell."""
    found = _SECTION.fullmatch(_bare(cell))
    return found[1] if found else ""


def is_title(cell: str) -> bool:
    """A word for a list makes one, unless it is somebody's surname."""
    words = _words_in(cell[:200])
    others = [word for word in words if not _LIST.fullmatch(word)]
    is_surname = words[1:2] == ["list"] and not _kinds_in(words[0])
    return is_aside(cell) or (others != words and not is_surname)


def _words_in(cell: str) -> list[str]:
    text = _GENDER_ENDING.sub("", _bare(cell)).replace("christian name", "forename")
    return re.findall(r"[^\W_]+", text)


def _is_picture(cell: str) -> bool:
    return any(unicodedata.category(letter) == "So" for letter in cell)


def _is_whole(word: str, words: list[str]) -> bool:
    """Beside a word for one half, "Name" is the other half: "Name, Vorname", "Nom et prénom"."""
    halves = ("vorname", "prenom", "voornaam", "apellido", "apellidos", "cognome", "surname")
    return _KIND_OF.get(word) == "name" and any(other in halves for other in words)


def _kinds_in(word: str) -> list[str]:
    """The kind of a word, or those of a compound's two parts. Empty if it is unknown."""
    for ending in ("", "s", "n", "es", "in", "innen"):
        if word.endswith(ending) and (kind := _KIND_OF.get(word.removesuffix(ending))):
            return [kind]
    for tail in ("name", "names", "namen", "naam", "vorname", "nachname"):
        if word != tail and word.endswith(tail) and (kinds := _kinds_in(word.removesuffix(tail))):
            return [*kinds, *_kinds_in(tail)]
    return []


def _bare(text: str) -> str:
    """In small letters, and without the accents of Latin ones."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return unicodedata.normalize("NFC", letters).strip()
