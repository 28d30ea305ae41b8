## Drills. The reasons for an answer are the coach's, in advice-GAME.ftl.

theme =
    .mix = Mixed tactics
    .dian = Slip (垫牌)
    .kang = Block (扛牌)
    .guo = Make room (过牌)
    .feed = Feed a partner
    .escape = Escape Headwind
    .ting = Shoulder (挺条)
    .give = Give back (还牌)
    .count = Card counting
    .page-one = Page One 第一张
    .fifty-one = Fifty-One
    .four-jacks = Four Jacks 四J
    .picture-taking = Picture Taking 拿画牌
    .two-ten-jack = Two-Ten-Jack
    .hearts = Hearts 红心

about =
    .mix = Every tactic, shuffled, and you are not told which is coming. This is the closest to real play, so it moves your ratings most.
    .dian = Shed a small card while the trick is still low. About one time in three the slip is a trap, and you should pass or play high.
    .kang = Play above your lowest, following or leading, to shut the next player out. About one time in three the block is a waste.
    .guo = Pass though you could play, so that a partner gets a card in. Sometimes your own hand comes first.
    .feed = Lead what a partner can go out on. Sometimes the gift helps the wrong side.
    .escape = You are Headwind, and the mark is yours unless you get out. Find the order that does it.
    .ting = A partner has four marks, and a fifth loses the match. Stay in to take it yourself, unless going out is safe.
    .give = You have been paid tribute, and one card must go back. A low card that stands alone is usually the one, but a high one may be too good for an opponent.
    .count = Watch some tricks with the card counter off, then say which jokers, 3s and 2s are still out. There are more tricks as you improve.
    .any = Moments from real play at which one choice is clearly better than the rest.

mode =
    .set = A short set, matched to your rating.
    .streak = A streak: they get harder until you miss. Your best: { $best }.
    .timed = A timed run: { $minutes } minutes of thinking, less { $penalty } seconds a miss. Your best: { $best }.

do =
    .set = Start a set
    .streak = Streak
    .timed = Timed
    .next = Next
    .play-out = Play it out
    .to-end = To the end
    .watch = Start
    .lesson = Lesson
    .by-principle = By principle

heading =
    .set = { $number }/{ $length } { $theme }
    .streak = ✓{ $score } { $theme }
    .timed = { $clock } ✓{ $score } { $theme }

level = Difficulty { $stars }
repeat = A repeat: you have met this one before, so it is not rated.
stand-in = The drill that you missed has been withdrawn, so here is one like it. Your rating is not at stake.

twin =
    .count = The same hand again, but the next player holds a different number of cards.
    .owner = The same hand again, but the play to beat now comes from the other side.
    .marks = The same cards again, but the marks have changed.

goal =
    .best = Find the best move.
    .give-partner = Your partner, { $seat }, has paid you the { $cards }. Give a card back.
    .give-opponent = An opponent, { $seat }, has paid you the { $cards }. Give a card back.
    .sweep = All hands are open, and all play their best. Make a clean sweep.
    .mark = All hands are open, and all play their best. Get the other side marked.
    .no-bust = All hands are open, and all play their best. Your side will be marked: do not lose the match by it.
    .no-sweep = All hands are open, and all play their best. Your side will be marked: avoid a clean sweep.

lacks = { $seat } has no { $suits }.
turn = { $seat }: { $move }
so-far = This trick: { $turns }

verdict =
    .right = Right: { $move }.
    .wrong = Wrong: { $move }. Best: { $best }.
    .slip = That throws it away: { $move }. Best: { $best }.
    .shown = The answer: { $best }.
    .copied = That is the move: { $move }. You had seen the answer, so it does not count.

trap =
    .dian = This is no time to slip.
    .kang = This is no time to block.
    .guo = This is no time to make room.
    .feed = This is no time to feed a partner.
    .escape = The quick way out does not work here.
    .ting = This is no time to shoulder the mark.
    .give = This time your lowest lone card is too good to give away.
    .fifty-one = This is no time to call.

typical =
    Here is one way that the cards may lie. Your move does worse than the answer on { $worse }% of layouts, as on this one, and better on { $better }%{ $often ->
        [yes] , but its losses are larger than its gains.
       *[no] {"."}
    }

costs =
    .tribute = Costs include tribute.

playing =
    .layout = Here is the answer, on one way that the cards may lie.
    .best = From here, everyone plays their best.
    .on = Now play it to the end.
    .done = You kept the best result to the end.
    .compare = Press s to see the answer played on the same cards.

count =
    .watch = Count the tribute cards: two jokers, four 3s and four 2s. Your hand is played for you. Tricks to watch: { $tricks }.
    .ask = How many of each are still in the other five hands? Type the four numbers, or click them.
    .rank = { $card }s
    .right = { $card }: { $out } still out. { count.where }
    .wrong = { $card }: { $out } still out, not { $given }. { count.where }
    .where =
        { $played ->
            [0] Played: none. In your hand: { $held }.
           *[other] Played: { $played }, by { $seats }. In your hand: { $held }.
        }

summary =
    .heading = How it went
    .set = { $score } of { $tries } right at the first try
    .streak = A streak of { $score }
    .timed = { $score } right, of { $tries } answered in the time
    .record = Your best yet.
    .best = Your best is { $best }.
    .rating = { $theme }: { $before } → { $now }
    .misses = The drills that you missed will come back under Today.
    .opposite = Here the tactic was a trap.
    .look-again = Enter sets it up again. That does not count.
    .again = Go again
    .back = Back

today = Missed drills ({ $count })
    .about = Drills that you missed, exactly as they were. Get one right twice running and it is put away.

help =
    .choosing = Choose a theme, then a set, a streak or a timed run. The number beside a theme is your rating at it: it starts at 1100, and only first tries at new drills change it. To drill one principle of the playbook, press / and choose it.
    .table =
        Make the best move, as you would in a match. Any move that is as good counts too.
        With hidden hands, the answer is the one that does best over all the ways the cards may lie, given only what you can see. With open hands it is exact, and you play on to the end.
        After a miss, Enter plays the deal out to show what goes wrong, and s plays the answer on the same cards. Beside each wrong move is what it costs on average.
        In 打三家, a mark for your side instead of theirs costs two, and more when someone is near five. Closed hands count the next deal's tribute too; open hands count this deal alone.
    .summary = Your score, and how your ratings moved. Choose any drill to set it up again.
