## Words that every game shares.

series = { $first } and { $last }

seat =
    .you = you
    .number = Seat { $number }

card =
    .joker = Joker
    .lj = Little Joker
    .bj = Big Joker

suit =
    .s = spades
    .h = hearts
    .d = diamonds
    .c = clubs

move =
    .cards = { $cards }

game =
    .basics = First steps
    .dasanjia = Dasanjia 打三家
    .page-one = Page One 第一张
    .fifty-one = Fifty-One
    .four-jacks = Four Jacks 四J
    .picture-taking = Picture Taking 拿画牌
    .two-ten-jack = Two-Ten-Jack
    .hearts = Hearts 红心
