"""The moves of the trick games, as records write them and as people type them."""

import re

from tutor.core.cards import UNSEEN
from tutor.core.notes import Note
from tutor.errors import IllegalMove
from tutor.notation.cards import split_verb, tidy
from tutor.rules.pack import BY_SUIT
from tutor.rules.suits import ALL_CARDS, JOKER, SPADE_THREE, name_of
from tutor.tricks.rules.position import CALL, DOWN, TrickPosition

PLAIN_VERBS = {"play": "play lead discard 出牌 出 打 跟 垫"}
VERBS = {
    "down": "down facedown face-down 扣牌 扣下 扣",
    "call": "call 请",
    "call-joker": "calljoker 请飞牌 請飛牌",
    "call-trumps": "calltrumps calltrump 请王牌 請王牌",
    "pass": "pass 不要 不出 放弃 过",
    "draw": "draw 抽牌 摸牌",
}
CALLERS = {"call-joker": SPADE_THREE, "call-trumps": JOKER}


def read_move(position: TrickPosition, text: str) -> int:
    # "face down" and "call the joker" become one word each, as `VERBS` spells them.
    joined = re.sub(r"\b(face|call) (?:the )?(?=down|joker|trump)", r"\1", tidy(text))
    _, rest = split_verb(joined, PLAIN_VERBS)
    verb, rest = split_verb(rest, VERBS)
    cards = BY_SUIT.read(rest)
    if len(cards) > 1:
        raise IllegalMove(Note("tricks.misuse.one-card", count=len(cards)))
    card = BY_SUIT.matching(cards[0]) if cards and cards != [UNSEEN] else 0
    if verb == "draw" or (verb == "pass" and card != JOKER):
        raise IllegalMove(Note(f"tricks.misuse.{verb}", demand=position.demand()))
    if verb == "down":
        return card | DOWN
    if verb.startswith("call"):
        return _call(position, verb, card)
    if not card:
        raise IllegalMove(Note("input.move.unreadable", text=text[:40], demand=position.demand()))
    return card


def _call(position: TrickPosition, verb: str, card: int) -> int:
    if not position.trumps:
        raise IllegalMove(Note("tricks.misuse.no-calls"))
    caller = CALLERS.get(verb, card or SPADE_THREE)
    if card and card != caller:
        raise IllegalMove(position.note(f"tricks.{verb}.wrong-card", card))
    # A led joker calls trumps whether or not the leader says so.
    if caller == JOKER and not position.led:
        return JOKER
    return caller | CALL


def write_move(move: int) -> str:
    card = name_of(move & ALL_CARDS) if move & ALL_CARDS else UNSEEN
    if move & DOWN:
        return f"down {card}"
    if move & CALL:
        return f"{card} call"
    return str(card)


def describe_move(move: int) -> Note:
    cards = BY_SUIT.names(move & ALL_CARDS)
    if move == DOWN:
        return Note("tricks.move.down-unseen")
    if move & DOWN:
        return Note("tricks.move.down", cards=cards)
    if move & CALL:
        return Note("tricks.move.call", cards=cards)
    return Note("common.move.cards", cards=cards)
