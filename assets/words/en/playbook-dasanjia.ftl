## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

kang-lead = 先出也要扛
    .maxim = 对方快走了，最小的留着，从倒数第二手出起。
    .when = 轮到你先出，对方有人不到四张，你手里有大牌
    .play = 出倒数第二小的那一手
    .why = 最小的牌谁都垫得进。大牌能替你抢回出牌权，最小的那手留到最后出，正好走掉。
    .here = 轮到你先出，{ $who }快走了。

ting = ting
    .maxim = ting
    .when = ting
    .play = ting
    .why = ting
    .here = ting

give = give
    .maxim = give
    .when = give
    .play = give
    .why = give
    .here = give

name = name
    .maxim = name
    .when = name
    .play = name
    .why = name
    .here = name

go-out = go-out
    .maxim = go-out
    .when = go-out
    .play = go-out
    .why = go-out
    .here = go-out

shed = shed
    .maxim = shed
    .when = shed
    .play = shed
    .why = shed
    .here = shed

dian = dian
    .maxim = dian
    .when = dian
    .play = dian
    .why = dian
    .here = dian

hold = hold
    .maxim = hold
    .when = hold
    .play = hold
    .why = hold
    .here = hold
