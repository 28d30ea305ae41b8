## What is written on the felt. A seat's plate has room for about eight columns of badge.

counter = Cards still out
hand-of = { OWN($seat) } hand:
deal-over = Deal over
leads = { S($seat, "leads", "lead") }
stock = stock { $count }
aside = set aside { $count }
follow = Follow { $suit }

dasanjia =
    .to-beat = to beat
    .by = from { $seat }
    .gave = gave back { $cards }
    .giving = Giving back
    .naming = Who is to lead?
    .shouldering = Take the mark?
    .first = First
    .second = Second
    .third = Third
    .out = Out
    .swept = Swept
    .headwind = Headwind
    .tailwind = Tailwind
    .pass = Pass
    .take = Take the mark
    .decline = Decline
    .give = Give back

page-one =
    .crowded = With more than six players the cards often run out, and then the deal has no winner.
    .won = Winner
    .called = Page One!
    .drew = drew { $count }
    .call = Play, calling "Page One!"
    .draw = Draw

fifty-one =
    .counter = Cards not yet seen
    .table = table, circuit { $circuit }
    .piles = stock { $stock }, out { $aside }
    .swapped = { $given } → { $taken }
    .called = Called
    .mixed = =0, mixed ({ $best })
    .swap = Swap
    .swap-all = Swap all
    .sweep = Sweep
    .call = Call
    .pass = Pass
    .any-swap = any card of yours for any on the table

tricks =
    .sits-out = Sits out
    .down = down
    .called = calls
    .takes = takes it
    .points =
        { $points ->
            [1] 1 pt
           *[other] { $points } pts
        }
    .trumps = Trumps { $suit }
    .joker-called = Joker called
    .lay-down = Lay face down
    .call = Call the Joker with 3♠

hearts =
    .pool = Pool ●{ $pool }
