import signal
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pytest
from fontTools.pens.statisticsPen import StatisticsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from PIL import Image, ImageChops, ImageFilter

import rsprint
from rsprint.draw.text.fonts import FontFile, bundled_typeface
from rsprint.draw.text.glyphs import _PathPen, letter_path
from support.fonts import debian_font
from support.pages import texts
from support.pictures import pdf_pictures, svg_picture

DOCUMENTS = ["tiles", "starter", "challenges", "solutions", "scores", "rules", "box"]


def difference(first, second):
    """The largest, once the two renderers' ways of smoothing edges are blurred away."""
    blurred = (
        Image.fromarray(p.pixels).filter(ImageFilter.GaussianBlur(2.5)) for p in (first, second)
    )
    return np.asarray(ImageChops.difference(*blurred)).max()


@pytest.mark.parametrize("name", DOCUMENTS)
def test_pdf_and_svg_show_the_same_picture(kit, name):
    pictures, files = (
        pdf_pictures(kit / f"{name}.pdf", 6),
        sorted(kit.glob(f"svg/{name}-[0-9]*.svg")),
    )
    for picture, file in zip(pictures, files, strict=True):
        assert difference(picture, svg_picture(file, picture)) < 45, file
        root = ElementTree.parse(file).getroot()
        assert (root.get("width"), root.get("height")) == (
            f"{picture.width:.0f}mm",
            f"{picture.height:.0f}mm",
        )


def test_that_comparison_notices_another_name(kit):
    picture = pdf_pictures(kit / "tiles.pdf", 6)[0]
    assert difference(picture, svg_picture(kit / "svg/tiles-03.svg", picture)) > 45


def test_a_logo_is_the_same_in_pdf_and_svg():
    Image.linear_gradient("L").point(lambda grey: 100 + grey // 2).save("logo.png")
    Path("pad.yaml").write_text("columns: [A]\nlogo: logo.png")
    rsprint.make("scores", settings={"scores": {"template": "pad.yaml"}})
    (picture,) = pdf_pictures("out/scores.pdf", 6)
    assert difference(picture, svg_picture("out/svg/scores-01.svg", picture)) < 45


def test_png_is_the_rendered_pdf():
    rsprint.make("rules", formats="png,pdf")
    image = Image.open("out/png/rules-02.png")
    assert image.info["dpi"] == pytest.approx((200, 200), abs=0.01)
    assert (
        np.asarray(image.convert("RGB")) == pdf_pictures("out/rules.pdf", 200 / 25.4)[1].pixels
    ).all()


@pytest.mark.parametrize("name", DOCUMENTS)
def test_pdfs_are_sound_with_title_language_and_embedded_fonts(kit, name):
    check = pikepdf.Job(["qpdf", "--check", str(kit / f"{name}.pdf")])
    check.run()
    assert check.exit_code == 0
    with pikepdf.open(kit / f"{name}.pdf") as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.pdf_version == "1.7"
        assert "Rot & Schwarz" in str(pdf.docinfo.Title)
        assert pdf.Root.Lang == "en"
        fonts = [
            o
            for o in pdf.objects
            if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"
        ]
        assert fonts
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)


def test_the_kit_is_small(kit):
    assert sum(path.stat().st_size for path in kit.glob("*.pdf")) < 1_500_000


def test_text_stays_as_typed_in_pdf_and_svg(cli):
    names = ["No", "010", "1:30", "null", "R&S <Club>", "{name}"]
    assert cli("scores", "players:\n" + "".join(f"  - {name}\n" for name in names)).status == 0
    root = ElementTree.parse("out/svg/scores-01.svg").getroot()
    assert set(names) <= {element.get("aria-label") for element in root.iter()}
    assert not any(element.tag.endswith("}text") for element in root.iter())
    assert all(f" {name} " in texts("out/scores.pdf")[0] for name in names)


def test_latin_greek_and_cyrillic_stay_selectable():
    names = ["Příšery", "Țestoase", "Γλαύκες", "Їжаки", "Sóc Đỏ", "(a\\b) %s"]
    rsprint.make("scores", settings={"players": names}, formats="pdf")
    assert all(name in texts("out/scores.pdf")[0] for name in names)


def test_a_pdfs_id_follows_from_its_contents():
    def file_id(players):
        pdf = rsprint.render("tiles", settings={"players": players}, formats="pdf")["tiles.pdf"]
        return [bytes(half) for half in pikepdf.open(BytesIO(pdf)).trailer.ID]

    assert file_id(1) == file_id(1) != file_id(2)


def test_quotes_and_brackets_in_a_title_stay_text_in_svg():
    title = """<b a="1">&amp; 'x' ]]>"""
    files = {"pad.yaml": f"columns: [A]\ntitle: |\n  {title}".encode()}
    settings = {"scores": {"template": "pad.yaml"}}
    (svg,) = rsprint.render("scores", settings=settings, formats="svg", files=files).values()
    root = ElementTree.fromstring(svg)
    assert root.find("{*}title").text.endswith(title)
    assert title in {element.get("aria-label") for element in root.iter()}


def vera(name="Vera"):
    return TTFont(Path(find_spec("reportlab").origin).parent / f"fonts/{name}.ttf")


@pytest.mark.parametrize("name", ["two.ttc", "odd.ttf"])
def test_a_collection_or_a_font_with_odd_tables_prints_alike_in_both_formats(name):
    collection, odd = TTCollection(), vera()
    collection.fonts = [vera(), vera("VeraBd")]
    collection.save("two.ttc")
    odd["post"] = DefaultTable("post")
    odd["post"].data = vera().getTableData("post")[:36]  # the glyphs' names are cut off
    odd.save("odd.ttf")
    vera().save("plain.ttf")
    for font in (name, "plain.ttf"):
        rsprint.make("scores", settings={"font": font}, out=f"out/{font}")
    (picture,), (plain,) = (pdf_pictures(f"out/{f}/scores.pdf", 6) for f in (name, "plain.ttf"))
    assert (picture.pixels == plain.pixels).all()
    assert difference(picture, svg_picture(f"out/{name}/svg/scores-01.svg", picture)) < 45


def test_a_font_with_damaged_letters_gets_a_message(cli):
    vera().save("own.ttf")
    table, data = TTFont("own.ttf").reader.tables["glyf"], bytearray(Path("own.ttf").read_bytes())
    data[table.offset : table.offset + table.length] = b"\x7f" * table.length
    Path("own.ttf").write_bytes(data)
    result = cli("rules", "font: own.ttf")
    assert (result.status, Path("out").exists()) == (2, False)
    assert "damaged: choose another font" in result.err


def test_ctrl_c_inside_harfbuzz_stops_the_run(monkeypatch):
    def pressing(pen, point):
        signal.raise_signal(signal.SIGINT)

    shaped = {"title": "שועלים", "fallback_fonts": debian_font("NotoSansHebrew-Regular.ttf")}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(_PathPen, "moveTo", pressing)
            with pytest.raises(KeyboardInterrupt):
                rsprint.make("rules", settings=shaped, formats="svg")
    finally:
        signal.signal(signal.SIGINT, before)
    assert not Path("out").exists()


def measures_of(path):
    """Area, centre and spread of SVG path data."""
    parse_path(path, pen := StatisticsPen())
    return pen.area, pen.meanX, pen.meanY, pen.stddevX, pen.stddevY


@pytest.mark.parametrize("font", ["OpenSans", "VeraBI", "NotoSerif-Italic.ttf"])
def test_letters_have_the_outlines_that_fonttools_reads(font):
    if font == "OpenSans":
        file = bundled_typeface().regular.file
    elif font == "VeraBI":
        vera(font).save(saved := BytesIO())
        file = FontFile(saved.getvalue())
    else:
        file = FontFile(Path(debian_font(font)).read_bytes())
    read = TTFont(BytesIO(file.data))
    glyphs, names = read.getGlyphSet(), read.getBestCmap()
    for letter in list(file.plain_widths)[:500]:
        glyphs[names[ord(letter)]].draw(pen := SVGPathPen(glyphs))
        ours, theirs = map(measures_of, (letter_path(file, letter), pen.getCommands()))
        assert ours == pytest.approx(theirs, rel=1e-3, abs=0.1), letter
