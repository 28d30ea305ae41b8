## Generated questions on 红心.

pay =
    .ask = You have { $counters } counters, and took these cards in the deal. How many counters do you pay?
    .too-many = You cannot pay more counters than you have.
    .queen = The queen of spades costs nothing in this game.

pool =
    .took = { $seat } took { $count }
    .told = The pool held { $pool } before the deal. Of the hearts, { $each }. Everyone can pay.
    .ask-share = How many counters do you get from the pool?
    .ask-left = How many counters stay in the pool for the next deal?
    .not-all = The pool is not all yours.
    .carried = Add the counters that were in the pool already.
    .rounded = Shares are rounded down, and odd counters stay in the pool.
    .all-hearts = When one player takes every heart, the others do not share the pool.
    .not-clear = The fewest hearts are not enough. Only a player with none shares the pool.
    .not-empty = The pool is not always emptied.
    .shared = Those who took no heart share the pool first.
