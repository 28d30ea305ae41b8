## What moves are called. Stored skills go by these keys.

stop = 凑成 51
complete = 凑齐一门
raise = 换大
collect = 攒花色
deny = 卡别人
wait = 等一等
give-way = 退一步
sweep = 流掉
call = 摊牌
stand = 不换

## What to look at, and what comes of a move.

cue =
    .last = { $seat }摊牌了，这是你最后一次机会。你的牌现在算 { $total } 分，还能变成多少？
    .made = 你的牌已经有 { $total } 分。还能不能更大？别人追得有多快？
    .short = 你的牌有 { $total } 分，这一桌要 { $least } 分才能摊牌。还差哪几张？
    .must-swap = 你的牌已经有 { $total } 分，可是非换不可。每种换法各剩多少分？
    .building = 你手里底子最好的一门是{ $suit }。按花色看一遍场牌，再想想别人都拿过什么。

special =
    .collector = { $seat }明着拿过 { $cards }。
    .high-cards = 留得住的是同一门 9 以上的大牌，小牌迟早得换掉。
    .poor-table = 场上没有能添进你那门的大牌。
    .own = 你底子最好的一门是{ $suit }：{ $cards }。
    .far-off = { $count ->
            [0] 还没见谁拿过大牌。
           *[other] 别人明着拿的大牌，一门最多才 { $count } 张。
        }

event =
    .stop = 正好 51 分，这一局当场就赢了
    .completes = 五张{ $suit }就齐了，有 { $points } 分
    .raises = 你就涨到 { $points } 分
    .lowers = 你就掉到 { $points } 分
    .breaks = 花色就拆散了，成了 0 分
    .stays-mixed = 花色不齐，只能记 0 分
    .builds = 你的{ $suit }就有 { $count } 张大牌
    .lengthens = 你就有 { $count } 张{ $suit }，合 { $points } 分
    .sets-back = 就把留得住的 { $cards } 给出去了
    .shortens = 就拆了自己攒下的{ $suit }
    .idles = 你最好的一门一点没长，这一手就白换了
    .forced-down = 新场牌不合适也得换，你{ $how }越换越差
    .finds = 新翻的五张里{ $how }有你要的大牌
    .finds-higher = 你{ $how }从新翻的牌里换出更高的分
    .misses = 新翻的牌{ $how }比眼前的差
    .joker-goes = 飞牌{ $how }被别人拿走
    .feeds = { $seat }{ $how }拿走 { $cards }，添进他那一门
    .feeds-hand = { $seat }{ $how }拿走 { $cards }，配成更高的一手
    .feeds-stop = { $seat }{ $how }拿走 { $cards }，凑成 51 分
    .call-holds = 别人只剩一手，{ $how }追不上你
    .call-beaten = 亮牌时{ $how }有人比你高，你只能记 0 分
    .caught-mixed = 你{ $how }拖到收场还凑不齐花色
    .overtaken = 别人有了时间，{ $how }赶到你前面
    .calls-next = 你{ $how }下一圈就摊牌获胜
    .grows = 你的{ $suit }以后{ $how }凑到 48 分以上
    .win = 你{ $how }赢下这一局
