"""What players call cards, and their phrases for several at once. All text here is `tidy` already."""

import re

from tutor.core.notes import Note
from tutor.errors import TutorError


def by_spelling(names: dict[str, str]) -> dict[str, str]:
    """Turns each name's spellings, parted by spaces, into a table from spelling to name."""
    return {spelling: name for name, spellings in names.items() for spelling in spellings.split()}


JOKER_NAMED = by_spelling({
    "BJ": "bj bigjoker redjoker 大王 正王 大鬼 大猫 大貓 大怪",
    "LJ": "lj littlejoker smalljoker blackjoker 小王 副王 小鬼 小猫 小貓 小怪",
    "joker": "joker 飞牌 飛牌 鬼牌 百搭 王 鬼 🃏",
})  # fmt: skip
SUIT_NAMED = by_spelling({
    "s": "s ♠ ♤ 黑桃 葵扇",
    "h": "h ♥ ♡ ❤ 红桃 红心 紅桃 紅心",
    "d": "d ♦ ♢ ◆ ◇ 方块 方片 方角 红方 方塊 方 片",
    "c": "c ♣ ♧ 梅花 草花 梅 草",
})  # fmt: skip
RANK_NAMED = by_spelling({
    "2": "2 二", "3": "3 三", "4": "4 四", "5": "5 五", "6": "6 六", "7": "7 七", "8": "8 八", "9": "9 九",
    "10": "10 t 十", "J": "j 勾 钩 鉤 丁 丁勾 丁钩", "Q": "q 圈 皮蛋 疙瘩", "K": "k 老k 凯 老凯 老开",
    "A": "a 尖 老a 幺",
})  # fmt: skip


def any_of(spellings: dict[str, str]) -> str:
    """A regular expression. The longest come first, so that 丁勾 is one card and not two."""
    return "|".join(sorted(spellings, key=len, reverse=True))


ANY_JOKER = any_of(JOKER_NAMED)
ANY_SUIT = any_of(SUIT_NAMED)
ANY_RANK = any_of(RANK_NAMED)

_COUNTS = {"1": "1 一 单 單 one", "2": "2 二 两 兩 two", "3": "3 三 three", "4": "4 四 four"}
_COUNT = {spelling: int(count) for spelling, count in by_spelling(_COUNTS).items()}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ENGLISH_RANKS = {word: str(rank) for rank, word in enumerate(_NUMBERS, 2)} | {
    "deuce": "2", "jack": "j", "queen": "q", "king": "k", "ace": "a",
}  # fmt: skip
_ENGLISH_SETS = {"pair": 2, "double": 2, "triple": 3, "trips": 3, "trip": 3, "quads": 4, "quad": 4}
_MEASURE = "[个個张張条條只隻]"
_SUIT_WORD = "(spade|heart|diamond|club)s?"
# A rank, unless it is the number of the next count, or the start of a longer name.
_A_RANK = rf"(?!{ANY_JOKER})(?:{ANY_RANK})(?! ?{_MEASURE})"


def spelt_out(text: str) -> str:
    """Rewrites phrases card by card: `三个10` as `10 10 10`, `king of hearts` as `kh`."""
    text = _without_filler(text)
    text = re.sub(r"大小[王鬼猫貓]|王炸|(?:[双雙俩倆]|一?[对對]|[两兩2][个個张張]) ?[王鬼]", " bj lj ", text)
    text = _chinese_counts(_products(_english(text)))
    return " ".join(_suit_headings(text).split())


def _without_filler(text: str) -> str:
    text = re.sub(r"^(?:我?[出打]|play )|[儿兒]|[.!]+$", "", text)
    text = re.sub(r"""\b(?:and|the)\b|[和跟与與带帶加&()\[\]【】"“”]""", " ", text).replace("’", "'")
    # One dash might be a range, as in 5-9.
    text = re.sub(r"[^\s-]+(?:-[^\s-]+){2,}|\b(\w+)-\1\b", lambda run: run[0].replace("-", " "), text)
    return " ".join(text.split())


def _english(text: str) -> str:
    name = any_of(_ENGLISH_RANKS)
    sets = "|".join(_ENGLISH_SETS)
    counts = "one|two|three|four"

    def several(found: re.Match[str]) -> str:
        count = _ENGLISH_SETS.get(found[1]) or _COUNT[found[1]]
        return f" {_ENGLISH_RANKS.get(found[2], found[2])} " * count

    text = re.sub(r"\b(?:both|two|2|(?:a )?pair of) jokers\b", "bj lj", text)
    text = re.sub(rf"\ban? (?=(?:{sets}|{name}|(?:big|little|small|red|black)?joker)\b)", "", text)
    text = re.sub(rf"\b({name}|{ANY_RANK}) of {_SUIT_WORD}\b", lambda found: _suited(*found.groups()), text)
    text = re.sub(
        rf"\b(?:one (?=pair))?({sets}|{counts}) (?:of )?({name}|{ANY_RANK})(?:'?s|es)?\b", several, text
    )
    text = re.sub(rf"\b([1-4]) ({name}|(?:{ANY_RANK})(?='))(?:'?s|es)\b", several, text)
    text = re.sub(r"\b(jack|queen|king|ace)\b", lambda found: _ENGLISH_RANKS[found[1]], text)
    return re.sub(rf"\b{_SUIT_WORD}\b", lambda found: found[1][0], text)


def _suited(rank: str, suit: str) -> str:
    return _ENGLISH_RANKS.get(rank, rank) + suit[0]


def _products(text: str) -> str:
    """`K×2` and `2×K`. In `3×2` either number could be the rank."""

    def several(found: re.Match[str]) -> str:
        left, right = found.groups()
        readings = {(rank, count) for rank, count in ((left, right), (right, left)) if count in _COUNTS}
        if len(readings) != 1:
            raise TutorError(Note("input.cards.which-count", text=found[0]))
        rank, count = readings.pop()
        return f" {rank} " * int(count) if rank in RANK_NAMED else found[0]

    return re.sub(rf"(?<!\S)({ANY_RANK}|1) ?[x×✕✖*] ?({ANY_RANK}|1)(?!\S)", several, text)


def _chinese_counts(text: str) -> str:
    for short, full in (("[俩倆双雙]", "两个"), ("仨", "三个"), ("[单單]", "一个")):
        text = re.sub(f"{short}{_MEASURE}?", f" {full}", text)
    if found := re.search(r"(?<!\S)[两兩二三四][对對]\S*", text):
        raise TutorError(Note("input.cards.which-count", text=found[0]))
    text = re.sub(r"[一1]?[对對]子?", "两个", text)
    count = rf"([一二两兩三四1-4]) ?({_MEASURE})"

    def count_first(found: re.Match[str]) -> str:
        numeral, measure, gap, rank = found.groups()
        number = _COUNT[numeral]
        rest = found.string[found.end() :]
        run = re.match(rf"(?:{gap and ' ?'}{_A_RANK})*", rest)
        more = re.findall(ANY_RANK, run[0]) if run else []
        # 两个55 may be two cards or three, and 三张456 three or five.
        if number > 1 and (more[:1] == [rank] or (measure in "张張" and len(more) == number - 1)):
            raise TutorError(Note("input.cards.which-count", text=found.string[found.start() :][:20]))
        return f" {rank} " * number

    text = re.sub(rf"[一1]{_MEASURE} ?(?=(?:{ANY_SUIT}|{ANY_JOKER}))", " ", text)
    # A count follows its rank in K两张, and throughout a text that ends with a count.
    gap = " ?" if re.search(f"{_MEASURE}$", text) else ""
    after = rf"(?<!\S)(10|[2-9](?![0-9])|[jqka]){gap}{count}(?!\S)"
    text = re.sub(after, lambda found: " ".join([found[1]] * _COUNT[found[2]]), text)
    # In 13张K the digits are one number, but in 3个102个5 they are not, so counts are taken in turn.
    first = rf"(?<![?十])(?!(?<=[0-9])[0-9]){count}( ?)({_A_RANK})"
    while (shorter := re.sub(first, count_first, text, count=1)) != text:
        text = " ".join(shorter.split())
    if found := re.search(rf"\S*{_MEASURE}\S*", text):
        raise TutorError(Note("input.cards.which-count", text=found[0]))
    return text


def _suit_headings(text: str) -> str:
    """`♠: A K 4` has its ranks run together after the suit. A dash there is a void."""
    text = re.sub(rf"(?<!\S)(?:{ANY_SUIT}) ?:? ?(?:[-—–]+|[无無缺]|void|none)(?!\S)", " ", text)
    text = re.sub(rf"(?<!\S)(?:{ANY_SUIT}) ?:\s*(?=(?:{ANY_SUIT}) ?:|$)", " ", text)
    return re.sub(
        rf"({ANY_SUIT}) ?:((?:\s*{_A_RANK})+)", lambda found: f" {found[1]}{found[2].replace(' ', '')}", text
    )
