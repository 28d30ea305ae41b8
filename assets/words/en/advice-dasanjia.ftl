## A message with an .idea is a tactic, and its value is the tactic's name.

rank = { $card }
left =
    { $left ->
        [1] one card
       *[other] { $left } cards
    }
set =
    { $size ->
        [1] card
        [2] pair
        [3] triple
       *[4] four
    }
threat =
    .cards =
        { $higher ->
            [0] none of the { $out } cards still out
            [1] one of the { $out } cards still out
           *[other] { $higher } of the { $out } cards still out
        } can beat { $cards }
    .sets =
        { $higher ->
            [0] nobody can have a { set } that beats { $cards }
            [1] only a { set } of rank { $ranks } could beat { $cards }
           *[other] { set }s of { $higher } ranks ({ $ranks }) could beat { $cards }
        }{ $higher ->
            [0] {""}
           *[other] { $wild ->
                [yes] , wild cards counted
               *[no] {""}
            }
        }
unless-wild =
    { $wild ->
        [yes] {" "}and needs no wild card
       *[no] {""}
    }
lower =
    { $lower ->
        [0] none of the { $out } cards still out is
        [1] one of the { $out } cards still out is
       *[other] { $lower } of the { $out } cards still out are
    }
few =
    { $few ->
        [0] none would beat
        [1] only one would beat
       *[other] { $few } would beat
    }
many =
    { $many ->
        [1] one would beat
       *[other] { $many } would beat
    }
answer =
    { $last ->
        [yes] go out on
       *[no] answer
    }
gap =
    .cards =
        Of the { $possible ->
            [1] one card
           *[other] { $possible } cards
        } that { $seat } might hold, { many } the { $low }, and { few } the { $high }.
    .ranks =
        { $known ->
            [yes] With a { set } that he is known to hold ({ $ranks }), { $seat } can
           *[no] With a { set } of the right rank ({ $ranks }), { $seat } could
        } { answer } { $low }, but not { $high }.

doing =
    .pass = passing
    .play = playing { $cards }

side =
    .partner = a partner
    .opponent = an opponent

cue =
    .give-partner = This card goes to { $seat }, a partner. Which card does your side gain most by moving?
    .give-opponent = This card goes to { $seat }, an opponent. Which card would you miss least?
    .name = Whoever leads can shed a low card for nothing. Your lowest is { $cards }. Who needs the lead most?
    .ting = Your partner { $seat } has { $marks } marks, and you have { $own }. Who can better afford the next?
    .headwind =
        You are Headwind, and the deal ends, at the latest, when { $more ->
            [1] one more player is
           *[other] { $more } more players are
        } out. Your hand takes { $plays ->
            [1] one play
           *[other] { $plays } plays
        }. How can it go, and who is Headwind then?
    .short-next = { $seat }, an opponent, plays right after you and has { left } left. What would each choice let through?
    .short-opponent = { $seat }, an opponent, is down to { left }. What would each choice let through?
    .short-partner = Your partner { $seat } is down to { left }. Weigh that against your own hand.
    .top-partner = Your partner { $owner } played the { $top }. What would beating it gain your hand, and what would it cost your side?
    .top-opponent = { $owner }, an opponent, played the { $top }. What would beating it cost you, and what would you have left?
    .lead = Your hand takes { $plays } plays to shed, and { $seat } plays next with { left }. Which of yours will be hardest to play later?

forced = No choice
    .idea = the rules leave you one move.
    .pass = You have no { set } that beats { OWN($owner) } { $top }.
    .play = You must lead, and { $cards } is all that you can.

give = Giving back (还牌)
    .idea = think of what the card does in the other hand, and of the shape that it leaves yours.
    .lowest = { $cards } is your lowest odd card, and it goes to { $seat }, { $side }.
    .loose = { $cards } belongs to no set of yours, and it goes to { $seat }, { $side }.
    .from-set = { $cards } comes out of your { $set }, and goes to { $seat }, { $side }.
    .keeps-set = Giving { $other } would break up { $set }, which can go in one play.
    .weaker = Giving { $other } instead of { $cards } would hand an opponent the higher card, and leave you the lower.
    .keeps-higher = Giving { $other } would leave you with { $cards }, which is lower and harder to shed.
    .stronger = { $seat } is on your side, and { $cards } is more help there than { $other }.

name = Naming the leader
    .idea = the lead is a free chance to shed a low card, so it goes to whoever needs it most.
    .self = With the lead you choose the size of the trick, and can shed even { $cards }.
    .partner = That gives { $seat } the free play, and you follow.

ting = Shouldering (挺条)
    .idea = risk a mark yourself to keep it from a partner.
    .declared = { $seat } has { $marks } marks, so this one would lose the match. On you it makes { $own }.
    .stay = { $seat } has { $marks } marks. While you hold cards, Headwind cannot get past you to that partner.
    .wind = Going out with { $cards } would make your partner { $seat } Headwind.
    .wind-stays = Your partner { $seat } is Headwind already. Going out with { $cards } would bring the end of the deal one player nearer, with you no longer there to help.
    .wind-ends = Going out with { $cards } would end the deal while your partner { $seat } is still Headwind.

decline = Leaving the mark
    .idea = the mark stays where it fell.
    .declared = { $seat } has { $marks } marks, so this one loses the match.

go-out = Going out
    .idea = a player with no cards cannot be Headwind, and the first two out take tribute.
    .first = { $cards } puts you out First, with first claim on the next deal's tribute, and makes { $seat }, { $side }, Headwind.
    .second = { $cards } puts you out Second, next in line for tribute, with { $seat }, { $side }, as Headwind.
    .out = { $cards } puts you out, with { $seat }, { $side }, as Headwind.
    .ends = { $cards } puts you out and ends the deal, with { $seat }, { $side }, as Headwind.
    .sweep = { $cards } puts you out third after both partners: a clean sweep, and a mark for each opponent.

escape = Escaping Headwind (顶风)
    .idea = the mark is yours unless you get out, so speed comes first.
    .second = { $cards } puts you out Second, next in line for tribute, and Headwind moves on to { $seat }, { $side }.
    .out = { $cards } puts you out, and Headwind moves on to { $seat }, { $side }.
    .ends = { $cards } puts you out and ends the deal, leaving { $seat }, { $side }, as Headwind.
    .then-out = No opponent can beat { $cards }, and with the lead you go out on { $rest }.
    .sure = No opponent can beat { $cards }, and as Headwind you need the lead to shed { $lowest }.
    .play = After { $cards } you have only { $rest }: one more play and you escape Headwind.

feed = Feeding a partner
    .idea = play low, in a size that a partner can follow.
    .play = Your partner { $seat } has { left } left, and { $cards } is a lead of just that size to go out on.
    .cards = Your partner { $seat } has { left } left. { gap.cards }
    .ranks = Your partner { $seat } has { left } left. { gap.ranks }

kang = Block (扛牌)
    .idea = play higher than you must, so that an opponent cannot slip a card in.
    .cards = { $seat }, an opponent, has { left } left. { gap.cards }
    .ranks = { $seat }, an opponent, has { left } left. { gap.ranks }

kang-lead = Blocking lead (扛牌)
    .idea = keep your lowest back, so that an opponent cannot slip a card in.
    .cards = { kang.cards }
    .ranks = { kang.ranks }

outsize = A size they cannot use
    .idea = an answer needs as many cards as the lead, so count what the opponents have left.
    .play = { $seat } plays next with only { left }, and so cannot answer { $cards }.
    .denies = { $seat }, an opponent, has { left } left, and so might go out on { $other }, but not on { $cards }.

control = Taking the lead
    .idea = play what no opponent can beat, and choose the next trick yourself.
    .sure = No opponent can beat { $cards }, and with the lead you can shed even { $lowest }.
    .then-out = { escape.then-out }

dian = Slip (垫牌)
    .idea = shed a small card while the trick is still low enough to take it.
    .play = { $cards } is your cheapest answer that breaks no set{ unless-wild }.
    .edge = Chances to shed { $cards } on someone else's play are scarce: { lower } lower. By { $that } you would still have it to get rid of.

guo = Make room (过牌)
    .idea = pass though you could play, to keep the trick low for a partner.
    .cards = Your { $high } would raise the trick before it reaches your partner { $seat }, who has { left }. { gap.cards }
    .ranks = Your { $high } would raise the trick before it reaches your partner { $seat }, who has { left }. { gap.ranks }
    .pass = Passing leaves { $top } on the table for your partners, where { $cards } would raise it.

yield = Leaving it to a partner
    .idea = do not spend cards on beating your own side.
    .pass = Your partner { $owner } played the { $top }, so your { $cards } would be spent on beating your own side.

keep = Keeping a set
    .idea = a pair or a triple goes in one play, so do not break it lightly.
    .pass = Every answer to { $top } breaks up a set: the cheapest would split { $set }.
    .play = { $cards } is your lowest answer that breaks no set{ unless-wild }, and it leaves { $set } whole.
    .edge = By { $that } you would break up { $set }, and still have { $remains } to shed.

hold = Holding back
    .idea = keep a card for a moment when it will do more.
    .pass = Beating { OWN($owner) } { $top } would cost your { $cards }.
    .edge = By { $this } you keep your { $other } to win a lead later: { $threat }.
    .higher = By { $this } you keep your { $other } as an answer for later: { $threat }.
    .wilds = By { $that } you would use up { $wilds }, which could win a lead or fill another set.

wild = Using a wild card (配牌)
    .idea = a tribute card can join another rank to make a larger set.
    .play = With { $wilds } as wild, { $cards } counts as a { set } of rank { $rank }.

split = Splitting a set
    .idea = break up a set when part of it will do more now than the whole would later.
    .play = { $cards } comes out of your { $set }, and leaves { $remains }.

shed = Leading your lowest
    .idea = the lead is the one time that any card can go, so use it on the weakest.
    .play = { $cards } is your lowest rank, and { lower } lower.
    .edge = { $cards } is hard to shed except on your own lead: { lower } lower. By { $that } you would still have it to get rid of.

beat = Beating the play
    .idea = answer it, to shorten your hand and contest the lead.
    .play = { $cards } puts you on top for now, and { $threat }.
    .short-owner =
        { $owner }, an opponent, has only { $owner_left ->
            [1] one card
           *[other] { $owner_left } cards
        } left, and gets the lead if { $top } stands.
    .contest = If { $top } stands, the lead goes to { $owner }, an opponent.
    .shorter =
        After { $this } your hand takes { $few ->
            [1] one more play
           *[other] { $few } more plays
        }; after { $that }, { $many }.
    .stronger = { $cards } is likelier to win the lead: { $threat }, whereas { $other_threat }.

lead = Choosing the lead
    .idea = pick the size and height of trick that suit the rest of your hand.
    .play = After { $cards } your hand takes { $plays ->
            [1] one more play
           *[other] { $plays } more plays
        }, and { $threat }.
    .guarded = If { $cards } is beaten, you still hold { $guard } to fight for a trick of that size.
