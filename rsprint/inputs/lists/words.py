"""Recognises headings, titles and totals in a list's cells, in six languages.

A word alone never settles what is a name. It settles that a whole cell is none, or raises a doubt.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

Piece = Literal["first", "infix", "last", "name", ""]  # of a name; none for a word such as "Pupil"
Owner = Literal["person", "team", "other", ""]

_KINDS = {
    "first": "first given fore forename fname vor vorname ruf rufname prenom voornaam roepnaam",
    "infix": "tussenvoegsel tussenv voorvoegsel voorv",
    "last": "last sur surname lname family nach nachname familien familienname zuname famille "
    "apellido cognome cognomi achternaam familienaam",
    "name": "name namen nom nombre nome nominativo naam 氏名 名前 姓名 이름 имя фио",
    "person": "pupil student child children kid player entrant participant member learner person "
    "attendee schuler schueler spieler teilnehmer teilnehmende kind kinder kindes "
    "mitglied mitglieder eleve enfant etudiant joueur joueuse alumno alumna "
    "alumnado estudiante jugador hijo participante alunno alunna alunni studente studenti allievo "
    "bambino giocatore giocatori partecipante partecipanti leerling leerlingen speler deelnemer "
    "kinderen",
    "team": "team mannschaft mannschaften equipe equipo squadra squadre ploeg",
    # Whoever or whatever else has a name, and the headings that stand beside those of names.
    "other": "parent guardian carer mother father teacher tutor coach contact user school class "
    "form club file middle group eltern mutter vater lehrer lehrkraft erziehungsberechtigte "
    "benutzer anmelde schule klasse klassen verein gruppe gruppen mere pere enseignant ecole "
    "classe groupe padre madre profesor clase curso grupo genitore insegnante gruppo ouder docent "
    "klas groep no nr num number nummer numero n id timestamp zeitstempel horodateur tijdstempel "
    "date datum fecha data birth birthday dob born geburtsdatum geburtstag naissance nacimiento "
    "nascita geboortedatum age alter edad eta leeftijd email mail phone telefon address adresse "
    "gender sex geschlecht grade mark note noten points punkte score comment remark bemerkung "
    "year jahr paid status trainer betreuer ansprechpartner captain kapitan",
    "variant": "nick nickname spitz spitzname preferred chosen display anzeige",
    "filler": "your what is the of s full legal original please enter and or des der dein deines "
    "ihr ihres wie lautet und voller vollstandiger in innen de du la le l d e et votre ton quel "
    "est complet del y tu su cual es completo primer segundo dell dello della il tuo van het je "
    "jouw uw wat en volledige",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_PIECES: tuple[Piece, ...] = ("infix", "first", "last", "name")
_OWNERS: tuple[Owner, ...] = ("other", "person", "team")
_OFFSPRING = {"son", "daughter", "sohn", "sohnes", "tochter"}  # "Son" alone is a name
_ASKS_WHO = {"who", "wer", "heisst", "heißt", "qui", "quien", "chi"}
# Beside one of these, "Name" is the other half: "Name, Vorname", "Nom et prénom".
_HALVES = {"vorname", "prenom", "voornaam", "apellido", "apellidos", "cognome", "surname"}
_GENDER_ENDING = re.compile(r"(?<=\w)(/[aoe]s?|\([aoens]\))(?!\w)")  # Alumno/a, Name(s)
_SURNAME_NUMBER = re.compile(r"(?<=apellido)[ _]?[12]\b|\b[12]\S{0,3} (?=apellido)")  # Apellido 2

_TOTALS = "total|totals|totale|totaal|summe|gesamt|insgesamt|anzahl|aantal|effectif"
_PEOPLE = "|".join(_KINDS["person"].split())
_DATE = r"\b(\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|\d{4}-\d\d-\d\d|20\d\d/\d\d+)\b"

# These match a whole cell that names nobody.
FOOTER = re.compile(
    rf"({_TOTALS})(\W*|\b.*: *\d.*|\W+\d.*)|\d+ ({_PEOPLE}|name|namen|team)s?|[-=_*. ]+"
    r"|(printed|created|exported|generated|updated|gedruckt|erstellt|stand|imprime|impreso|"
    rf"stampato|afgedrukt)\b.*{_DATE}.*|(page|seite|pagina) \d+ ?(of|von|de|di|van|/) ?\d+"
)
SECTION = re.compile(
    r"(class|form|year|group|term|klasse|jahrgang|schuljahr|gruppe|classe|groupe|clase|curso|grupo|"
    r"gruppo|klas|groep)\W+(\w*\d[\w/ -]{0,4}|[a-z]):?"
)
TITLE = re.compile(
    rf".*[:?]|.*{_DATE}.*|.*\b(\w+liste|lista|listado|\w*lijst|elenco|roster)\b.*"
    rf"|(class|{_PEOPLE}|team|name)s? (list|register)\b.*|liste?\b.*|{SECTION.pattern}"
)

# These raise a doubt: SUMMARY as a whole cell, and the others anywhere in one.
SUMMARY = re.compile(
    rf"(\w+ )?({_TOTALS}|count|average|mean|median|highest|lowest|maximum|minimum|"
    r"\w*schnitt|mittelwert|moyenne|promedio|gemiddelde|ø)(\W.*)?|student, test|test student|"
    r"max\.? \w*(punkt|point|mark|score)\w*|example|beispiel|n\. ?n\.|tb[acd]|n/a|frei|vacant"
)
TITLE_WORD = re.compile(
    r"\b(club|verein|tournament|\w*turnier|ag|night|evening|\w*abend|sign.?ups?|anmeldung\w*|"
    r"(pupil|student|player|entrant|participant|member)s|teilnehm\w+|\d{1,2}[a-e]|20\d\d)\b"
)
NOT_THERE = re.compile(
    r"\b(declined|cancell?ed|withdr[ae]wn?|left(?!.hand)|leaver|leaving|inactive|expired|lapsed|"
    r"former|rejected|deleted|resigned|suspended|transferred|moved|dropped|refunded|absent|away|"
    r"ill|sick|maybe|tentative|wait(ing)?.?list\w*|reserves?|no.?show|no response|unable|"
    r"apolog\w+|(not|can.?t|cannot|won.?t) (be |make|go|com|attend|play|join|tak)\w*|abge(sagt|"
    r"meldet|lehnt|gangen)|absagen?|storn\w+|ausge(treten|schieden)|gekundigt|inaktiv|passiv|"
    r"ehemalig\w*|ruhend|(um|weg|ver)ge?zogen|krank|verhindert|vielleicht|evtl|warteliste|"
    r"nachrucker\w*|ersatz\w*|^fehlt|entschuldigt|(kann|kommt|nimmt)( \w+)? nicht|nicht (dabei|"
    r"mehr)|annule\w*|excuse\w?|cancelad[oa]|baja|annullat[oa]|afgemeld)\b"
)
STAFF = re.compile(
    r"(\w+ )?(teacher|tutor|coach|staff|host|organi[sz]er|instructor|assistant|helper|volunteer|"
    r"admin|manager|\w*lehrer(in)?|lehrkraft|trainer(/?in)?|betreuer(in)?|\w*leitung|enseignant)"
)
STATUS_HEADING = re.compile(
    r"\b(\w*status|rsvp|response|attend(ing)?|coming|going|playing|joining|tak\w+ part|"
    r"participat\w+|active|role|rolle|\w*teil(nahme|nehmen)?|zusage|komm(s?t|en)|dabei|aktiv|"
    r"austritt\w*|abgang\w*|exit|leaving|present|absent|anwesend|abwesend|fehlt)\b"
)


class Heading(NamedTuple):
    """The meaning of a column heading: which part of a name it heads, and whose name that is."""

    piece: Piece = ""
    owner: Owner = ""
    is_whole: bool = False  # whether every word in it is one that headings have
    is_variant: bool = False  # whether it is a second name of the same person

    @property
    def mentions_names(self) -> bool:
        return self.owner != "other" and bool(self.piece or self.owner)

    @property
    def means_names(self) -> bool:
        return self.is_whole and self.mentions_names


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    """Interpret a cell's text as a column heading, such as "first name of a pupil"."""
    if cell == "#":
        return Heading(owner="other", is_whole=True)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:200])  # FirstName
    words = re.findall(r"[^\W_]+", _SURNAME_NUMBER.sub("", _GENDER_ENDING.sub("", bare(spaced))))
    parsed = list(map(_kinds_in, words))
    kinds = {kind for each in parsed for kind in each}
    piece: Piece = next((piece for piece in _PIECES if piece in kinds), "")
    owner: Owner = next((owner for owner in _OWNERS if owner in kinds), "")
    if not owner and not _OFFSPRING.isdisjoint(words):
        owner = "person"
    has_both_halves = {"first", "last"} <= kinds or (
        not _HALVES.isdisjoint(words) and any(_KIND_OF.get(word) == "name" for word in words)
    )
    if has_both_halves or (not piece and ("variant" in kinds or not _ASKS_WHO.isdisjoint(words))):
        piece = "name"
    # "Team D" and "The Players" are names.
    is_called = len(words) > 1 and (words[0] == "the" or (len(words[-1]) == 1 and not piece))
    is_whole = all(parsed) and bool(piece or owner) and not is_called
    if not is_whole and "name" not in kinds and not any(map(_is_name_word, words)):
        piece = piece if piece == "name" else ""  # as in "First language"
    return Heading(piece, owner, is_whole, "variant" in kinds or "rufname" in words)


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Return the text in lower case, and without the accents of Latin letters."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text[:200].lower()))
    return unicodedata.normalize("NFC", letters).replace("christian name", "forename").strip()


def _is_name_word(word: str) -> bool:
    return word.endswith(("name", "naam")) or word in _HALVES


def _kinds_in(word: str) -> list[str]:
    """Return the categories of a heading word or of a compound's parts, or [] if it is unknown."""
    for ending in ("", "s", "n", "es", "in", "innen"):
        if word.endswith(ending) and (kind := _KIND_OF.get(word.removesuffix(ending))):
            return [kind]
    for tail in ("name", "names", "namen", "naam", "vorname", "nachname"):
        if word != tail and word.endswith(tail) and (kinds := _kinds_in(word.removesuffix(tail))):
            return [*kinds, *_kinds_in(tail)]
    return []
