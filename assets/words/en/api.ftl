## What the Python interface and the command line say of what they are given.

unscored =
    .taken = The score cannot be known: the record does not say who took { $cards }.
    .forgotten = The score so far cannot be known: cards that count may be among the played cards written "?" ({ $count }).
    .hands =
        The score cannot be known: { $count ->
            [1] the hand of { $seats } was
           *[other] the hands of { $seats } were
        } never seen in full.

kind =
    .text = text
    .bytes = bytes
    .flag = True or False
    .whole = a whole number
    .number = a number
    .mapping = a dict
    .none = None
    .other = an object of type { $name }

wrong =
    .type = "{ $name }" must be { $wanted }, but it is { $found }.

match =
    .unfinished = The deal on the table is not over. Play it to its end, and give it to with_deal(), before the next is dealt.
    .over = The match is over, so there is no next deal. { $verdict }
    .unscored = The match cannot go on from a deal without a score. { $cause }

limit =
    .seconds = The coach thinks for at most { $limit } seconds.
    .samples = The coach plays out at most { $limit } samples for one decision.
    .moves = A review takes a deal of at most { $limit } moves, and this one has { $count }.
    .decisions = A review grades at most { $limit } decisions, and there are { $count } here.
    .work = A review plays out at most { $limit } samples in all. For this deal, ask for { $most } or fewer.
