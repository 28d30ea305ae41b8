## What is wrong with a record or a move in the games that reshuffle their stock.

record =
    .reshuffle = Reshuffle { $number } in "reshuffles" does not fit the moves. The set-aside cards then were { $cards }.
    .unknown-reshuffle = Reshuffle { $number } in "reshuffles" does not fit the { $count } cards that were set aside then.
    .not-in-stock = { $cards } cannot have come from the stock at this point.
    .named-twice = { $card } is named twice.
