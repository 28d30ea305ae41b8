## The score keeper for a real match of 打三家.

player = { $number }号
first = 大贡
marked = 上条
begin = 名单按顺时针排，▲ 是一伙，△ 是另一伙。第一局从谁发起都行。
help =
    谁出完就点谁的名字，或按他的号码。出完四家，或者一伙三家先出完，这一局就结算。
    有人要上第五个条时，会问同伙挺不挺。你们那里不兴口头挺条的话，选“不挺”。
    按 u 可以撤销任何一步，连“再来一场”也能撤。每一步都当场保存。

ask =
    .first = 第 { $number } 局：谁先出完？
    .next = 下一个出完的是谁？
    .start = 这一场已经打了几局的话，填上各人现在有几个条。
    .names = 按顺时针输入六个人的名字，用逗号或空格隔开。隔一个坐的是同伙。

dealing =
    .marked = 下一局从刚上条的 { $seat } 发起。
    .loser = 下一局从输的三家里任选一家发起，替你们抽到的是 { $seat }。

do =
    .undo = 撤销
    .start = 已有的条
    .names = 填名字
    .strokes = 改成画圈
    .circles = 改成画正字

wrong =
    .over = 这一场已经结束。可以再来一场，或者撤销。
    .out = { $seat } 已经出完了。
    .six = 要六个名字，现在是 { $count } 个。
    .long = “{ $name }”太长了，最多 { $half } 个汉字或 { $limit } 个字母。
    .twice = 有两个人都叫“{ $name }”，请区分一下。
