"""Names in other scripts: their shapes, their order, and the fonts that they come from."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from types import SimpleNamespace

import numpy
import pypdfium2
import pytest
import resvg_py
from bidi import get_display
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageFilter, ImageOps

import rsprint
from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Document, Page
from rsprint.draw.text.breaks import unbreakable_pieces
from rsprint.draw.text.directions import levels, visual_order
from rsprint.draw.text.faces import FontFace
from rsprint.draw.text.fonts import font_from
from rsprint.draw.text.style import LEAST_SIZE, TextStyle
from rsprint.draw.writers.pdf import pdf_bytes
from rsprint.draw.writers.svg import svg_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.fonts import installed
from rsprint.inputs.fonts.installed import font_folders
from rsprint.inputs.letters import plain_text
from rsprint.kit.project import load_project
from rsprint.kit.request import without_progress
from support.fonts import bar_font, debian_font, program
from support.pages import texts

FILES = {
    "Noto Sans": "NotoSans-Regular.ttf",
    "Noto Sans Arabic": "NotoSansArabic-Regular.ttf",
    "Noto Sans Hebrew": "NotoSansHebrew-Regular.ttf",
    "Noto Sans Devanagari": "NotoSansDevanagari-Regular.ttf",
    "WenQuanYi Micro Hei": "wqy-microhei.ttc",
}
NAMES = ["الثعالب", "שועלים", "लोमड़ियाँ", "狐狸队", "Füchse"]
ASCII = "".join(map(chr, range(32, 127))) + "·×°–—“”‘’…"
RESTRICTED = bar_font(ASCII + "狐", rights=2, variable=True)
EM = 100  # pixels


def style_in(*files, size=4):
    main, *others = (Path(debian_font(file)).read_bytes() for file in files)
    font = font_from(main).with_fallbacks(FontFace(data, 0, 400) for data in others)
    return TextStyle(font, size, "#000000")


@pytest.fixture(scope="module")
def style():
    return style_in(*FILES.values())


@pytest.fixture
def install(monkeypatch):
    Path("installed/deep").mkdir(parents=True)
    monkeypatch.setattr(installed, "font_folders", lambda: ["nowhere", "installed"])
    return lambda name, data: Path("installed/deep", name).write_bytes(data)


def ink(picture):
    inverse = ImageOps.invert(picture.convert("L"))
    return inverse.crop(inverse.point(lambda value: value > 127).getbbox())


def drawn(style, text):
    """The ink of both formats."""
    page = Page(150, 30, (style.but(size=10).line(text, 5, 15),))
    pdf = pypdfium2.PdfDocument(pdf_bytes(Document("a", "a", "en", (page,))))
    markup = svg_bytes(page, "a", "en").decode()
    svg = resvg_py.svg_to_bytes(svg_string=markup, dpi=25.4 * EM / 10, skip_system_fonts=True)
    scale = 25.4 / 72 * EM / 10
    return ink(pdf[0].render(scale=scale).to_pil()), ink(Image.open(BytesIO(bytes(svg))))


def by_pango(text, families):
    options = ["--hinting=none", "--hint-metrics=off", "--subpixel-positions", "--margin=50"]
    font = f"--font={','.join(families)} {EM}px"
    Path("text.txt").write_text(text, "utf-8")
    command = [program("pango-view"), "-q", font, *options, "-o", "pango.png", "text.txt"]
    subprocess.run(command, check=True)
    return ink(Image.open("pango.png"))


def alike(one, other):
    """Whether neither has ink more than two pixels from the other's."""
    if max(abs(a - b) for a, b in zip(one.size, other.size, strict=True)) > 3:
        return False
    pair = one, other.resize(one.size)
    grown = [numpy.array(each.filter(ImageFilter.MaxFilter(5))) for each in reversed(pair)]
    return not any(
        ((numpy.array(a) > 200) & (b < 55)).any() for a, b in zip(pair, grown, strict=True)
    )


def rendered(settings, files=None):
    return rsprint.render("scores", settings=settings, files=files)


@pytest.mark.parametrize(
    "text",
    [
        "الثعالب الحمراء",
        "ثَعَالِب لا تنام",
        "الثعالب 12 Foxes",
        "روباه\u200cها",
        "שׁוּעָלִים",
        "FC ינשופים 27",
        "लोमड़ियाँ क्षत्रिय",
        "狐狸和猫头鹰",
    ],
)
def test_both_formats_show_what_pango_shows(style, text):
    expected = by_pango(text, FILES)
    assert [alike(picture, expected) for picture in drawn(style, text)] == [True, True]


def test_the_comparison_notices_one_wrong_dot(style):
    assert not alike(drawn(style, "الثعالب")[0], by_pango("التعالب", FILES))


def test_an_otf_font_shows_what_pango_shows():
    expected = by_pango("Five fine foxes", ["Cantarell"])
    pictures = drawn(style_in("Cantarell-Regular.otf"), "Five fine foxes")
    assert [alike(picture, expected) for picture in pictures] == [True, True]


@pytest.mark.parametrize(
    "text", ["שועלים Foxes (B)", "Owls (ינשופים) 2", "FC שועלים (ב) 7", "بوم 12-3", "1. بوم!"]
)
def test_the_order_of_letters_is_that_of_another_implementation(text):
    assert "".join(text[i] for i in visual_order(levels(text))) == get_display(text)


def test_names_can_be_searched_as_typed(cli):
    fonts = ", ".join(map(debian_font, [*FILES.values(), "NotoSansGothic-Regular.ttf"]))
    names = [*NAMES, "𐍆𐌰𐌿𐌷𐍉"]
    result = cli("scores", f"fallback_fonts: [{fonts}]\nplayers: [{', '.join(names)}]")
    assert "installed" not in result.err
    command = [program("pdftotext"), "-enc", "UTF-8", "out/scores.pdf", "-"]
    poppler = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    for found in poppler, texts("out/scores.pdf")[0]:
        assert [name for name in names if name not in found] == []


def test_a_right_to_left_name_of_two_words_can_be_searched():
    names = ["الثعالب الحمراء", "שועלים אדומים", "שׁוּעָלִים"]
    fonts = list(map(debian_font, FILES.values()))
    kit = rsprint.make("scores", settings={"players": names, "fallback_fonts": fonts})
    assert [name for name in names if name not in texts(kit.files[0])[0]] == []


def test_text_that_was_not_announced_never_prints_as_boxes(style):
    with pytest.raises(LookupError, match="will_print"):
        style.width("\ue000")


def test_a_wrapped_line_keeps_its_paragraphs_direction(style):
    text = "שועלים אדומים Foxes ינשוף"
    _, second = style.fit(text, Rect(0, 0, style.width("שועלים אדומים F"), 20))
    shapes = style.font.shaper.shapes(second.text, second.direction)
    assert "".join(shape.letters for shape in shapes) == "ףושני Foxes"


@pytest.mark.parametrize("cluster", ["क्षि", "שָׁ", "ثَ"])
def test_no_line_ends_inside_a_cluster(style, cluster):
    for width in range(6, 14):
        lines = style.fit(cluster * 40, Rect(0, 0, width, 2.5 * LEAST_SIZE))
        assert [line.text.replace(cluster, "") for line in lines] == ["", "…"]
        assert all(line.font.width(line.text, line.size) <= width for line in lines)


def test_chinese_wraps_at_full_size_but_not_before_a_comma(style):
    lines = style.fit("狐狸和猫，头鹰一起玩", Rect(0, 0, 4.5 * style.size, 50))
    assert [line.text for line in lines] == ["狐狸和", "猫，头鹰", "一起玩"]
    assert lines[0].size == style.size


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("שועלים C++\u200e", "שועלים C++\u200e"),
        ("\u202bFC שועלים\u202c", "\u200fFC שועלים"),
        ("\u200fשועלים\u200f", "שועלים"),
        ("\u200f  - שועלים", "  - שועלים"),
    ],
)
def test_direction_marks_stay_where_they_change_the_order(typed, kept):
    assert plain_text(typed) == kept


def test_an_installed_font_serves_in_bold_and_gets_a_note(cli, install):
    install("a.ttf", bar_font("狐", "A", rights=2))
    install("b.ttf", b"damaged")
    install("c.ttf", b"")
    install("d.TTF", bar_font("狐", "Bars"))
    install("e.ttf", bar_font("狐", "Bars", weight=700))
    install("f.ttf", bar_font("狐", "Other"))
    assert "the installed font Bars:" in cli("scores", "players: [狐]").err
    assert b"+Bars700" in Path("out/scores.pdf").read_bytes()


def test_the_advice_for_a_missing_letter_works_and_goes_first(cli, install):
    assert "lacks 🦊 (U+1F98A)" in (error := cli("scores", "players: [🦊]").err)
    assert "'fallback_fonts:'" in error
    install("a.ttf", bar_font("🦊", "Installed"))
    Path("own.ttf").write_bytes(bar_font("🦊", "Own"))
    assert cli("scores", "players: [🦊]\nfallback_fonts: [own.ttf]").status == 0
    assert b"+Own400" in Path("out/scores.pdf").read_bytes()


@pytest.mark.parametrize("data", [b"text", b"OTTO and no more", RESTRICTED], ids=len)
@pytest.mark.parametrize("key", ["font", "fallback_fonts"])
def test_a_font_that_cannot_be_used_gets_a_message(cli, key, data):
    Path("own.ttf").write_bytes(data)
    assert f"{key}: cannot use" in cli("scores", f"players: [狐]\n{key}: own.ttf").err


def test_handed_in_fonts_are_not_read_from_the_disk():
    Path("own.ttf").write_bytes(bar_font("狐"))
    with pytest.raises(rsprint.InputError, match="there is no file"):
        rendered({"fallback_fonts": ["own.ttf"]}, files={})


def test_a_collection_gives_its_bold():
    collection = TTCollection()
    collection.fonts = [TTFont(BytesIO(bar_font("狐", weight=each))) for each in (400, 700)]
    collection.save(file := BytesIO())
    files = rendered({"players": ["狐"], "fallback_fonts": ["a.ttc"]}, {"a.ttc": file.getvalue()})
    assert b"+Bars700" in files["scores.pdf"]


@pytest.mark.parametrize(("key", "letter"), [("font", "I"), ("fallback_fonts", "狐")])
def test_a_variable_font_gives_regular_and_bold(key, letter):
    Path("own.ttf").write_bytes(bar_font(ASCII + "狐", variable=True))
    Path("own.yaml").write_text(f"{key}: own.ttf")
    project = load_project(Path("own.yaml"), (), Findings(), without_progress)
    project.will_print([letter])
    for style, width in (project.look.body, 40), (project.look.strong, 70):
        assert [each.width for each in drawn(style, letter)] == pytest.approx([width] * 2, abs=1)


def test_the_machines_own_fonts_give_the_same_bytes_in_threads(monkeypatch):
    list(map(debian_font, FILES.values()))
    monkeypatch.setattr(installed, "font_folders", font_folders)
    wishes = [{"players": names} for names in (NAMES, NAMES[::-1], ["Foxes"])]
    alone = list(map(rendered, wishes))
    assert b"+NotoSansArabic-Bold" in alone[0]["scores.pdf"]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(rendered, wishes)) == alone


def test_the_command_loads_harfbuzz_once_it_is_needed(process):
    Path("own.ttf").write_bytes(bar_font("狐"))
    Path("rsprint.yaml").write_text("players: [狐]\nfallback_fonts: [own.ttf]", "utf-8")
    assert process("scores").wait() == 0


def test_a_font_among_the_assets_of_macos_is_found(monkeypatch):
    folder = Path("System/AssetsV2/com_apple_MobileAsset_Font7/3419f2a4.asset/AssetData")
    folder.mkdir(parents=True)
    shutil.copy(
        Path(find_spec("reportlab").origin).parent / "fonts/Vera.ttf", folder / "PingFang.ttc"
    )
    monkeypatch.setattr(installed, "_MAC_SYSTEM", Path("System"))
    monkeypatch.setattr(installed, "font_folders", font_folders)
    monkeypatch.setattr(installed, "sys", SimpleNamespace(platform="darwin"))
    assert folder / "PingFang.ttc" in [offer.source for offer in installed.installed_fonts()]


@pytest.mark.parametrize(
    "syllables",
    [
        "สุข สันต์ วัน เกิด นะ จ๊ะ ขอ ให้ มี ความ สุข มาก ๆ",
        "โรง เรียน ประ ถม ศึก ษา แห่ง ชาติ กรุง เทพ",
        "เกม ไพ่ แดง และ ดำ สำ หรับ ครอบ ครัว ของ เรา",
        "เด็ก ๆ อยาก เล่น เปลี่ยน สร้าง เหตุ ผล ใหม่ เสมอ",
        "ສຸກ ສັນ ວັນ ເກີດ ໂຮງ ຮຽນ ຂອງ ພວກ ເຮົາ",
        "မင်္ဂ လာ မွေး နေ့ ဖြစ် ပါ စေ",
    ],
)
def test_no_word_is_broken_inside_a_syllable(syllables):
    """The syllables are model-labelled."""
    allowed = set(accumulate(map(len, syllables.split())))
    pieces = unbreakable_pieces(syllables.replace(" ", ""))
    assert set(accumulate(map(len, pieces))) <= allowed
    assert len(pieces) > len(allowed) / 2


def test_a_long_thai_title_on_the_lid_breaks_between_syllables():
    words = "สุข สันต์ วัน เกิด นะ จ๊ะ ขอ ให้ มี ความ สุข มาก เป็น เด็ก ดี ของ ทุก คน ตลอด ไป"
    syllables = words.split()
    settings = {
        "title": "".join(syllables),
        "fallback_fonts": [debian_font("NotoSansThai-Regular.ttf")],
    }
    pages = rsprint.render("box", settings=settings, formats="svg").values()
    lines = re.findall('aria-label="([\u0e01-\u0e4e]+)"', b"".join(pages).decode())
    whole = f"({'|'.join(syllables)})+"
    assert len(lines) > 1
    assert [line for line in lines if not re.fullmatch(whole, line)] == []
