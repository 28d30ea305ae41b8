collect = Build on { $suit }: { $move }. You then hold { $count } of the five that you need: { $cards }.
stop = You can make 51: { $move }, and the deal stops at once.
raise =
    { $now ->
        [0] Complete a suit: { $move }, and your hand is worth { $total } instead of 0.
       *[other] Improve your hand: { $move }, and it goes from { $now } to { $total }.
    }
call = Call: { $now } is a strong hand, and each turn that you wait gives the others one more.
call-late = Call on { $now }: this is circuit { $round }, and the others have had long enough to build.
call-stuck = Call on { $now }: no swap improves it, you may not pass, and a sweep could force you to break your suit.
sweep = Sweep: you are collecting { $suit }, and the table has none.
sweep-low = Sweep: you are collecting { $suit }, and the table offers only { $offered }. Five new cards may well do better.
sweep-weak = Sweep: no swap improves your { $now }, and a call on so little is easily beaten. You risk having to break your suit.
sweep-short = Sweep: no swap improves your { $now }, and at this table a call takes { $least }. You risk having to break your suit.
start-over = Swap all five and start afresh: by circuit { $round } this hand has not reached the { $least } that a call takes, and others may be holding the cards that it needs.
sweep-behind = Sweep: no swap improves your { $now }, and a call would score 0, since a hand of { $best } has been picked up in plain sight.
wait = A call would score 0, since a hand of { $best } has been picked up in plain sight. Instead { $move }, which keeps your suit and { $total } points.
deny = Nothing on the table helps you, so { $move }. Having taken { $shown }, { S($seat, "seems", "seem") } to want { $suit }.
least-harm = Nothing on the table helps you, but you may not pass, so { $move }. That leaves you { $count } of the five that you need in { $suit }.
pass =
    { $now ->
        [0] Pass: no swap gives you five of one suit.
       *[other] Pass: no swap improves on your { $now }.
    }
