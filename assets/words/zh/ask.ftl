## 自动出的题：各种游戏共用的话。每种游戏自己的在 ask-GAME.ftl 里。

told =
    .house = 可选规则“{ $name }”：{ $value }。
    .your-lead = 该你先出。
    .first-lead = 该你出这一局的第一张台牌。
    .led = { $seat }出的台牌是 { $cards }。
    .called = { $seat }出 { $cards } 请飞牌。
    .plays = { $seat }出 { $cards }。
    .plays-last = 最后 { $seat }出 { $cards }。

which =
    .allowed = 下面哪一种可以？
    .forbidden = 下面哪一种不可以？
    .playable = 把你能出的牌都选出来。

who =
    .takes = 这一轮归谁？
    .leads-next = 下一轮谁先出？

option =
    .seats = { $seats }
    .play = 出 { $cards }
    .up = 亮着出 { $cards }
    .down = 扣着出 { $cards }

wrong =
    .allowed = “{ $move }”是可以的。{ $demand }
    .missed = 漏了 { $cards }，那也是可以的。

first =
    .ask = { $players } 个人玩，座位从你起顺时针编号，{ $dealer }是庄家。第一轮谁先出？
    .not-dealer = 第一轮庄家最后出，不是最先出。
    .not-right = { $seat }在庄家的右边。出牌是顺时针的，要往左边数。

pack =
    .ask = { $players } 个人玩，一手发几张牌？
    .why =
        { $players } 个人玩用 { $total } 张牌，一手 { $each } 张，{ $stock ->
            [0] 正好发完
           *[other] 剩下 { $stock } 张是贮存牌
        }。
    .ask-stock = { $players } 个人玩，发完手牌以后，贮存牌有几张？
    .uneven = 要先拿掉几张小牌，让贮存牌正好够大家平分。
    .short = 这个游戏用不了 52 张牌。

pile =
    .ask = 一局打完，这些是你收到的牌。你得几分？

stock =
    .ask = 贮存牌最上面的 { $cards } 归谁摸？
    .why = 赢了这一轮的人先摸。
    .later = { $seat }没赢这一轮，只能摸后面的牌。
