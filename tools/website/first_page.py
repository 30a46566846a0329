"""Writes index.html, with the first screen in each language."""

from html import escape
from pathlib import Path
from string import Template

from rsprint.inputs.bundled import bundled_languages
from rsprint.studio.calls.words import labels
from tools.ready import Edition, editions

# No other host can be asked, and no form sent. The worker is under this policy too.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self' blob:; img-src 'self' blob: data:; style-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_SWITCH = (
    '<button class="quiet" lang="{0}" data-language="{0}" data-when="loading ready failed">'
    "{1}</button>"
)
_EDITIONS = (
    '<div class="editions">{}</div><details class="other-editions"><summary>{}</summary>'
    '<div class="editions">{}</div></details>'
)
_HERE = Path(__file__).parent
_FILES = ("start-here", "1-card", "2-paper")


class _Template(Template):
    idpattern = r"[a-z][a-z.-]*"


def first_page(app: str, ready: str) -> str:
    """Return the HTML of index.html.

    `app` and `ready` are the folders of the page's files and the ready files.
    """
    codes = list(bundled_languages())
    return _filled(
        "index.html",
        app=app,
        policy=POLICY,
        languages=" ".join(codes),
        description=escape(labels("en")["site.pitch"]),
        pages="".join(_page(code, codes, app, ready) for code in codes),
    )


def language_styles() -> str:
    """Return the CSS that hides each language's first screen unless it is the page's language."""
    rule = 'html:not([lang="{0}"]) .page-of[lang="{0}"] {{ display: none; }}\n'
    return "".join(map(rule.format, bundled_languages()))


def _page(code: str, codes: list[str], app: str, ready: str) -> str:
    words = {key: escape(text) for key, text in labels(code).items()}

    def answer(*, is_one_sided: bool) -> str:
        fitting = [each for each in editions(codes) if each.is_one_sided == is_one_sided]
        own = (_edition(each, words, ready) for each in fitting if each.language == code)
        others = (_edition(each, words, ready) for each in fitting if each.language != code)
        return _EDITIONS.format("".join(own), words["site.ready.others"], "".join(others))

    return _filled(
        "first_screen.html",
        **words,
        app=app,
        language=code,
        switches="".join(
            _SWITCH.format(each, words[f"choice.{each}"]) for each in codes if each != code
        ),
        duplex=answer(is_one_sided=False),
        simplex=answer(is_one_sided=True),
    )


def _edition(edition: Edition, words: dict[str, str], ready: str) -> str:
    folder, paper = edition.folder.name, words.get(f"choice.{edition.paper}", edition.paper)
    title = f"{words[f'choice.{edition.language}']}, {paper}"
    links = (
        f'<a class="button" href="{ready}/{folder}/{name}.pdf" target="_blank">'
        f"{words[f'site.file.{name}']}</a>"
        for name in _FILES
    )
    start = f'<div class="edition" role="group" aria-label="{title}"><h3>{title}</h3>'
    return f"{start}{''.join(links)}</div>"


def _filled(template: str, /, **values: str) -> str:
    return _Template((_HERE / template).read_text("utf-8")).substitute(values)
