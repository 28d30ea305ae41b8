## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

terms = All your cards of one rank are one “play”. Big cards are 2s, 3s, jokers, and any card that at most two unseen cards beat; all others are small. Small singles and pairs below a jack are low.

ting = Shoulder it (挺条)
    .group = Near the end
    .maxim = When one more mark would finish a partner, take it yourself.
    .when = You are Headwind; a partner with four marks is next in line; you have fewer
    .play = Stay in though you could go out: pass, or lead just one card; where 挺条 is declared, take the mark
    .why = You can afford a mark, and his would lose the match. While you hold cards, Headwind cannot get past you.
    .here =
        { $declared ->
            [yes] This mark would be the fifth for { $who }.
           *[no] If you go out, Headwind falls to { $who }, who has four marks.
        }

wait = Wait for him
    .maxim = When a partner in the wind is nearly out, neither block him nor leave him.
    .when = A partner is Headwind; only you two are left of your side; he has fewer cards than any opponent
    .play = Pass, even if you could go out
    .why = Going out leaves the mark with him and brings the end nearer. Passing keeps the trick low, and gives him more turns.
    .here = Headwind is { $who }, with fewer cards than any opponent.

go-out = Go when you can
    .maxim = If your last play fits, do not wait.
    .when = One play would empty your hand
    .play = Go out
    .why = Once out, you cannot be Headwind and owe no tribute. The first two out receive it.
    .here = One play would empty your hand.

run-out = Run it out
    .maxim = With only one unsafe play, keep it for last and play the safe ones.
    .when = No opponent can beat any of your plays but one
    .play = On lead, a play that they cannot beat; if they would get the lead, your highest answer
    .why = Your last play takes you out whatever its rank. Every play before it brings the lead back.
    .here = An opponent could beat at most one of your plays.

kang = Block (扛牌)
    .group = Following
    .maxim = If the next player is one slip from going out, leave him nothing low.
    .when = The next player is an opponent with as many cards as are on the table; those are below a jack; you have at most one small single
    .play = Your lowest queen or better that breaks no set
    .why = His last play is seldom high, so a high trick shuts him in. Blocking has a price: with several singles to shed, slip one instead.
    .here = Next is { $who }, with only { $left } left, and { $top } is low.

dian = Slip (垫牌)
    .maxim = Slip low cards in while you can; the chance may not come again.
    .when = You can follow below a queen without breaking a set
    .play = The lowest such play, whoever's cards are on the table
    .why = A low play that is not slipped in needs a lead, and a lead costs a big card.
    .here = The { $top } on the table is still low, and you can follow without breaking a set.

guo = Make room (过牌)
    .maxim = With a slow hand, leave the trick low for a partner.
    .when = You have four or more low plays; the table is below an ace; a partner has yet to speak
    .play = Pass
    .why = One middle card fewer will not get such a hand out early. A low trick lets a partner slip, and your good cards are kept to stop the other side.
    .here = You have { $low } low plays, too many to race, and a partner has yet to speak.

race = Race a good hand
    .maxim = Each big card carries one small play; if they go round, take the lead.
    .when = An opponent would lead next; you have as many big cards as small plays
    .play = Your cheapest answer, even if it breaks a set
    .why = Each lead that you win sheds a small play. With enough big cards, the sooner you start, the earlier you are out.
    .here =
        { $small ->
            [0] All your cards are big
           *[other] Your big cards ({ $big }) cover your small plays ({ $small })
        }, and unless the cards are beaten an opponent leads next.

yield = Leave a partner's cards
    .maxim = While a partner is on top, do not spend good cards on him.
    .when = The cards on the table are a partner's; you are not Headwind; you have three or more plays
    .play = Pass
    .why = If they hold, your side has the lead anyway. If they are beaten, you get another turn.
    .here = The { $top } on the table came from { $who }.

cover = Cover with a middle card
    .maxim = Queens, kings and aces seldom win a lead, so play them when they fit.
    .when = You can follow without a big card and without breaking a set
    .play = The lowest such play
    .why = You are one play shorter, and the trick is now too high to slip into: beating it costs a big card.
    .here = You can beat { $top } without a big card and without breaking a set.

notch = Beat by a notch
    .maxim = A card is best spent on the rank just below it.
    .when = An opponent would lead next; you hold the next rank up; your low plays outnumber your big cards by one at most
    .play = That rank, even if it breaks a set
    .why = They have spent a good card, and for very little more you make it go for nothing.
    .here = Unless { $top } is beaten an opponent leads next, and you hold the next rank up.

last = Take it last
    .maxim = When the trick comes to you last, it is now or never.
    .when = No opponent has yet to speak; the table has a single; your low plays outnumber your big cards by one at most
    .play = Your cheapest answer, even if it breaks a set
    .why = Had anyone else beaten it, your big card would have been saved. Nobody did, so this is its moment to try for the lead.
    .here = No opponent is left to speak on { $top }, and you have few low plays.

hold = Keep your good cards
    .maxim = Until it matters, spend no big card and break no set.
    .when = You are following, and no earlier principle applies
    .play = Pass
    .why = With many small plays, one lead gets you nowhere. The same big card does far more once you have slipped some, or when an opponent is nearly out.
    .here =
        { $cost ->
            [big] Beating { $top } without breaking a set would take a big card.
            [split] Beating { $top } would break a set.
            [wild] Beating { $top } would take a wild card.
           *[none] You cannot beat { $top }.
        }

triple = Triples first
    .group = Leading
    .maxim = A triple is seldom beaten, so the lead usually comes back.
    .when = You lead; you have at most two low plays; you hold a small triple or four
    .play = The lowest triple or four
    .why = It is a play shed for nothing, and you can still lead a low one after it.
    .here = You are on lead, with three of a kind and few low plays.

pairs = No big card: pairs first
    .maxim = With no way back in, lead pairs and keep singles to slip.
    .when = You lead; you have no big card; you have at most one single
    .play = Your lowest pair or larger set
    .why = This is probably your last lead. A single may still be slipped in, but a pair seldom gets the chance.
    .here = You are on lead, with no big card and at most one single.

singles = Top card: lead singles
    .maxim = With the top card in hand, lead singles and keep your lowest for last.
    .when = You lead; no unseen card beats your highest; you have as many big cards as low plays; the next player is not an opponent with one card
    .play = Leave your lowest rank alone and lead the next card up, even from a pair
    .why = You can take back any trick of singles. Your lowest play goes last, when nobody can use it to slip.
    .here = You are on lead, with the top card and enough big ones for your low plays.

kang-lead = Block on lead
    .maxim = When an opponent has one card, keep your lowest single and start from the second lowest play.
    .when = You lead; an opponent has one card; your lowest play is a single; you have a big card
    .play = Your second lowest play
    .why = Your lowest single would see him out. The big card wins the lead back, and the lowest goes last.
    .here = You are on lead, and { $who } has one card.

dodge = Dodge his count
    .maxim = Do not lead as many cards as an opponent holds.
    .when = You lead; someone is out; an opponent holds as many cards as your lowest play has
    .play = Your lowest play of a size that no opponent holds
    .why = An answer must have the same number of cards, so he cannot go out on this trick.
    .here = You are on lead, and { $who } has only { $left } left.

shed = Lowest first
    .maxim = A lead is rare: use it on what is hardest to shed.
    .when = You lead, and no earlier principle applies
    .play = All of your lowest rank
    .why = Higher cards can still follow in other tricks. Your lowest can only go on your own lead.
    .here = You are on lead, so any play will go.

give = Give low, lead first
    .group = After tribute
    .maxim = Be rid of your worst card as the deal begins.
    .when = You give a card back after tribute, or name who leads
    .play = Your lowest small single, or else your lowest card; yourself to lead
    .why = Either way your worst play goes for nothing. Giving from a pair leaves you as many plays as before.
    .here =
        { $gives ->
            [yes] You are giving a card back to { $who }.
           *[no] You name who leads.
        }
