## Generated questions on 2、10、J.

pile =
    .side-suits = The A, K, Q, J and 10 of the other two suits count too: 1 each.
    .minus = The high spades and 2♠ are minus cards: take them off.

reversal =
    .told = { $seat } took A♠ K♠ Q♠ J♠ 10♠ and 2♠.
    .yours = You took all six minus cards, so every sign turns over.
    .theirs = The reversal turns over everyone's signs, not just those of the player who made it.
    .five = That is only five of the six minus cards, so nothing turns over.
