import pytest
from rich.cells import cell_len
from rich.text import Text

from tutor.course.library import shipped
from tutor.ui import markdown
from tutor.ui.glyphs import plain
from tutor.ui.wrapping import wrap
from tutor.words import Words

CHINESE = "下家只剩一张牌，你出 6，他十有八九能垫走。所以这时要“扛牌”（不垫最小的），12号也一样！"


def rows(source, width=40, lang="zh"):
    return [row.plain.rstrip() for block in markdown.render(source, Words(lang)) for row in block.rows(width)]


@pytest.mark.parametrize("width", range(10, 70, 3))
def test_chinese_fills_its_rows_and_keeps_punctuation_off_their_starts(width):
    wrapped = [row.plain for row in wrap(Text(CHINESE), width)]
    assert "".join(wrapped).replace(" ", "") == CHINESE.replace(" ", "")
    assert all(width - 7 <= cell_len(row) <= width for row in wrapped[:-1])
    assert not any(row[0] in "，。”）！号" or row[-1] in "“（" for row in wrapped)


def test_a_word_longer_than_the_row_is_folded():
    assert [row.plain for row in wrap(Text("a " + "b" * 12 + " c"), 5)] == ["a", "bbbbb", "bbbbb", "bb c"]


def test_a_no_break_space_holds_a_move_together():
    assert [row.plain for row in wrap(Text("扣\u00a0♣3 / 扣\u00a0♣A"), 11)] == ["扣\u00a0♣3 /", "扣\u00a0♣A"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It goes to Seat 2's side", ["It goes to", "Seat 2's side"]),
        ("也可以不要。 ›出第一张牌", ["也可以不要。", "›出第一张牌"]),
        ("It is beaten 5 5 5.", ["It is beaten", "5 5 5."]),
        ("Give it back (还牌)", ["Give it back", "(还牌)"]),
        ("你：40 / 1号：555", ["你：40 /", "1号：555"]),
        ("55 / 66 / 77777 / 8", ["55 / 66 /", "77777 / 8"]),
    ],
)
def test_what_is_read_as_one_is_not_parted(text, expected):
    assert [row.plain for row in wrap(Text(text), 16)] == expected


def test_emphasis_needs_no_spaces_in_chinese():
    assert rows("**注意：**先出**♠A**吧，*（约定）*如此") == ["注意：先出♠A吧，（约定）如此"]


def test_a_source_line_break_is_a_space_only_in_english():
    assert rows("先出\n小牌") == ["先出小牌"]
    assert rows("lead\nlow") == ["lead low"]


def test_table_cells_wrap_rather_than_lose_text():
    drawn = "".join(rows(f"| 名 | 解释 |\n|---|---|\n| 扛 | {CHINESE} |", 24))
    assert CHINESE.replace(" ", "") in drawn.replace(" ", "")


def test_text_stays_text():
    assert rows("[bold]a[/] <b>b</b> \x1b[31mc", lang="en") == ["[bold]a[/] <b>b</b>  [31mc"]


@pytest.mark.parametrize("width", [27, 44, 76])
def test_every_shipped_page_fits_its_column(width):
    for course in shipped().courses.values():
        pages = [(lang, page.text) for lang, page in course.rules_card.items() if width == 76]
        pages += [
            (lang, part.prose.text)
            for lesson in course.lessons
            for row in lesson.outline
            for lang, part in row.items()
        ]
        for lang, text in pages:
            for row in rows(text, width, lang):
                assert cell_len(row) <= width, row
                assert "**" not in row


def test_plain_glyphs_keep_every_width():
    drawn = "♠♥♦♣┌─┐│▶▲▮░·“”…×○●★→ǐ顶风，A"
    assert "".join(map(plain, drawn)) == 'shdc+-+|>^#:."".xo**>i顶风，A'


@pytest.mark.parametrize("glyphs", ["█░", "★☆", "●○", "▲△", "†‡", "✓✗", "▁▄█"])
def test_plain_glyphs_keep_apart_the_signs_that_are_compared(glyphs):
    assert len(set(map(plain, glyphs))) == len(glyphs)
