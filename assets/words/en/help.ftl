## What each screen is for. Each line is a paragraph.

run = Do it
help = The list has every key of that screen. Choose one to do it now. Whatever is on the top and bottom rows can be clicked, too.
welcome = Choose a language, and the first lesson opens. You can change it at any time with x.
home =
    The games are on the left, with how many lessons you have finished. The highlighted game's course is on the right: ✓ is finished, ○ was finished with help, and ▶ comes next.
    Continue goes back to where you left off. Everything is saved as it happens.
lesson =
    Read the page, then play for the goal marked ▶. Every move that meets the goal counts.
    To play, type the cards (77, or 10h) and press Enter. Or move with ← →, pick with Space and press Enter. Or click the cards and then Play.
    A line under a card means that it can be played. You may try any card: a wrong one costs nothing, and you are told why.
    A key shown doubled, such as hh, is pressed twice, because one h may begin a card (h10). A task done with its hint or answer gets ○, not ✓.
play =
    To play, type the cards (77, or 10h) and press Enter. Or move with ← →, pick with Space and press Enter. Or click the cards and then Play, or click a move in the list.
    A line under a card means that it can be played. ▶ marks the seat to move, and ▮ counts its cards.
    Press h twice for a hint, since one h may begin a card (h10). Each hint tells you more: where to look, the idea, the move and what comes of it, then what the others lose. To ask about a move of your own, pick its cards and press m. Press / to look up the hint's principle.
    In 打三家, f gives a plan for the whole hand, and e asks why a partner played as he did; press it again for an earlier move. The table waits while you read, until you press Esc.
    The card counter lists the cards that you have neither seen played nor hold. The match is saved after every move.
why = Choose any trick of this deal or the last one to read what happened in it, and why. An underlined title opens the lesson that teaches the rule.
scores = What each seat gained in each deal, the totals, and the house rules of this match.
settings = Enter, ← → or a click changes a setting. House rules are chosen when you start a match.
new-match = Choose the table and the house rules, or start at once. The first value of each rule is the one that the lessons teach.
glossary = Type to search the terms of every game, by Chinese, pinyin (tones are not needed) or English.
rules = A game's rules on one page. ← and → turn to the other games.
links = Choose a link to follow.
