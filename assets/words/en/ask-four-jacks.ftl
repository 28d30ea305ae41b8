## Generated questions on 四J.

lead =
    .taker-leads = Whoever takes a trick leads the next.
    .not-taker = { S($seat, "does", "do") } not take this trick. It is the taker who leads, not the highest card.
    .not-highest = { $seat } did not play the highest card of the suit led.

pile =
    .pictures = Kings and queens cost nothing. Only the jacks count.
    .sign = Jacks count against you, so the score is below 0.
