trick = The highest card takes the trick
    .demand = { $seat } may play any card.
    .played = { S($seat, "plays", "play") } { $cards }.
    .took = { S($seat, "takes", "take") } the trick with { $cards }.
    .ask = You play your last card. Who takes the trick?

match = The match
    .over = The most tricks went to { $winners }.

tactics = High Card tactics

cheaply = Win cheaply
    .cue = Which of your cards beat those on the table?
    .plain = { $cards } is the cheapest card for the job.

event =
    .takes = you { $how } take this trick
    .keeps = your { $cards } { $how } take a later trick
    .most = you { $how } take the most tricks
