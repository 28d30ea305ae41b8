## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = The pack and the counters

score = A counter for each heart
    .taken =
        { $seat } took in { $cards }, which makes { $count ->
            [1] one heart
           *[other] { $count } hearts
        } to pay for so far.
    .paid =
        { $seat } took { $count ->
            [1] one heart and paid one counter
           *[other] { $count } hearts and paid { $paid } counters
        }: { $before } − { $paid } = { $after }.
    .broke = { $seat } took { $count } hearts but had only { $before } to pay with, and paid it all: { $before } − { $paid } = { $after }.
    .both =
        { $seat } paid { $paid } for { $count ->
            [1] one heart
           *[other] { $count } hearts
        } and got { $share } from the pool: { $before } − { $paid } + { $share } = { $after }.
    .shared = { $seat } took no heart and got { $share } from the pool: { $before } + { $share } = { $after }.
    .none = { $seat } took no heart and got nothing from the pool: still { $after }.

pool = Sharing the pool
    .waiting = The pool starts with { $pool } carried over from earlier deals.
    .paid =
        { $before ->
            [0] The hearts bring the pool to { $pool }.
           *[other] The pool held { $before } and the hearts add { $paid }: { $before } + { $paid } = { $pool }.
        }
    .clear =
        { $count ->
            [1] Only { $seats } took no heart, and so won the whole pool of { $pool }.
           *[other] { $seats } took no heart, and so share the pool: { $pool } among { $count } is { $share } each.
        }
    .fewest =
        { $count ->
            [1] { $seats } took the fewest hearts, { $hearts }, and by house rule won the whole pool of { $pool }.
           *[other] { $seats } took the fewest hearts, { $hearts } each, and by house rule share the pool: { $pool } among { $count } is { $share } each.
        }
    .odd = The { $left } left over cannot be divided, and will stay in the pool.
    .nobody-clear = Everyone took a heart, so nobody wins the pool. Its { $pool } counters carry over to the next deal.
    .all-hearts = { $seats } took every heart, so nobody wins the pool. The whole pool of { $pool } carries over to the next deal.

match = Running out of counters
    .over = { S($broke, "has", "have") } no counters left, so the match is over. { S($winners, "wins", "win") } with the most: { $total }.

tactics = Hearts 红心 tactics

## Not rules.

house =
    .settle = Who shares the pool
    .settle-clear = Those with no heart
    .settle-fewest = Those with the fewest
