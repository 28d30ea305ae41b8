chase = Play { $cards } and go for the reversal: you have every minus card taken so far, and this trick holds { $stake }.
block = Play { $cards } to take { $stake } yourself. One player has every minus card taken so far, and this would stop the reversal.
pass = Play the Joker: here it cannot take the trick, and it lets you keep { $kept }.
dump = Get rid of { $cards }: it is a minus card, and it does not beat { OWN($owner) } { $best }.
float = Try to get rid of { $cards }: it is a minus card, and a later player may have to take it.
duck = Stay under { OWN($owner) } { $best } with { $cards }: the cards on the table would count against you.
