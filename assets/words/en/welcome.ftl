greeting = Learn Dasanjia (打三家) and six more card games by playing them, with a coach who explains every move.
begin = Begin in English
glyphs =
    .rich = Cards look bent? Choose this
    .plain = Back to suit symbols
