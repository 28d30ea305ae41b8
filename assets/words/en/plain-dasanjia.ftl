take = Take the mark: it would be { OWN($partner) } fifth, and lose the match.
lead-yourself = Take the lead yourself: it lets you shed a low card.
give = Give back { $cards }: a low card that you can spare.
spare-partner = Pass: { $top } is a high play, and it is your partner's. Let { $owner } have the lead.
keep-sets = Pass: beating { OWN($owner) } { $top } would mean breaking up cards that can go together.
go-out = Play { $cards }, and you are out.
follow = Play { $cards }: the lowest answer that does not break up a set.
lead = Lead { $cards }: your lowest rank, which is the hardest to play on someone else's trick.
