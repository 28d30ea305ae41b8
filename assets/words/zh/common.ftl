## Words that every game shares.

series = { $first } 和 { $last }

seat =
    .you = 你
    .number = { $number }号

card =
    .joker = 飞牌
    .lj = 小王
    .bj = 大王

suit =
    .s = 黑桃
    .h = 红桃
    .d = 方块
    .c = 梅花

move =
    .cards = { $cards }

game =
    .basics = 扑克入门
    .dasanjia = 打三家
    .page-one = 第一张
    .fifty-one = 51
    .four-jacks = 四J
    .picture-taking = 拿画牌
    .two-ten-jack = 2、10、J
    .hearts = 红心
