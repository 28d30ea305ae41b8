## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

follow = 出台牌和跟花色
    .lead = 该 { $seat }出台牌，哪一张都行。
    .demand = 这一轮要跟{ $suit }，{ $seat }能出的是 { $cards }。
    .or-draw = { $seat }要跟{ $suit }或者出飞牌，没有就得抽牌。
    .led = { $seat }出台牌 { $cards }，这一轮跟{ $suit }。
    .followed = { $seat }跟了 { $cards }。
    .must = { $cards } 花色不对。这一轮要跟{ $suit }，{ $seat }手里有 { $held }。
    .no-pass = 第一张里不能不要。{ $demand }

trick = 谁赢这一轮
    .top = { $seat }的 { $cards } 赢了：没有人出更大的{ $suit }。
    .beaten = { $seat }的 { $cards } 输了：{ $best } 比它大。
    .won = { $suit }里数 { $cards } 最大，这一轮 { $seat }赢，下一轮由 { $seat }出台牌。出过的牌放到一边。

draw = 没有就抽，抽到为止
    .demand = { $seat }没有{ $suit }，得从贮存牌里抽，抽到为止。
    .must = { $cards } 花色不对，这里不能拿别的花色顶。{ $seat }没有{ $suit }，得抽牌，抽到为止。
    .no-need = 没有{ $suit }的人才抽牌，{ $seat }手里有 { $held }。
    .on-lead = 出台牌的人不抽牌，{ $seat }出哪一张都行。
    .after-joker = 台牌是飞牌，花色还没定，用不着抽：{ $seat }出哪一张都行。
    .drew = { $seat }没有{ $suit }，抽了一张，现在有 { $count } 张。
    .found = 抽到 { $cards }，可以跟了。
    .found-joker = 抽到飞牌，可以马上出，也可以留着接着抽。
    .missed = 抽到 { $cards }，还不是{ $suit }。

joker = 飞牌
    .or-follow = 这一轮要跟{ $suit }，{ $seat }可以出 { $cards }，也可以出飞牌。
    .or-draw = { $seat }没有{ $suit }，可以出飞牌，也可以留着飞牌去抽牌。
    .set-suit = 台牌是飞牌，{ $seat }出哪一张都行，出什么花色，后面的人就跟什么。
    .led = { $seat }用飞牌当台牌。飞牌没有花色，由下一张牌来定。
    .suit-set = { $seat }接着飞牌出了 { $cards }，这一轮跟{ $suit }。
    .played = { $seat }出了飞牌，它什么花色都能跟。
    .top = { $seat }的飞牌赢了：它比哪张都大。
    .beaten = { $seat }的 { $cards } 输了：什么牌都大不过飞牌。
    .won = 飞牌最大，这一轮 { $seat }赢，下一轮由 { $seat }出台牌。出过的牌放到一边。

stock = 贮存牌抽完了
    .reshuffled = 贮存牌抽完了，把放在一边的 { $count } 张洗过，当作新的贮存牌。
    .dry = { $seat }没有{ $suit }要抽牌，可是贮存牌抽完了，旁边也没有牌可洗。这一局到此为止，没有赢家。

call = 喊“第一张”
    .called = { $seat }喊“第一张！”，出了 { $cards }，只剩一张了。
    .early = 还不到喊的时候：{ $seat }手里有 { $count } 张。剩两张、要出其中一张时才喊。
    .late = 最后一张不用喊，直接出就行。
    .with-card = “第一张”是出牌时一起喊的，请把牌也写上，比如“♥7 第一张”。

penalty = 忘了喊要受罚
    .taken = { $seat }出到只剩一张却没喊“第一张”，罚收桌上所有出过的牌：旁边的 { $aside } 张 + 这一轮的 { $trick } 张 = { $count } 张。现在手里有 { $total } 张。
    .new-trick = 这一轮作废，由 { $seat }左边的人重新出台牌：{ $leader }。

out = 先出完的赢
    .won = { $cards } 是 { $seat }的最后一张牌。{ $seat }赢了，这一局立刻结束。

match = 一场打五局
    .over = { $deals } 局打完，{ $winners }赢了 { $total } 局，数目最多，赢得这一场。
    .shared = { $deals } 局打完，{ $winners }各赢了 { $total } 局，并列获胜。

deduce = 推算最后一张

block = 拦住最后一张

tempo = 该抢台牌时抢台牌

tactics = 第一张的战术

## Not rules.

move =
    .draw = 抽牌
    .call = { $cards }，喊“第一张”

typed =
    .one-card = 一次只能一张，{ $cards } 太多了。
    .known-draw = 只有贮存牌最上面一张写成“?”时，才要写明抽到什么。这里只写“抽牌”就行。
    .impossible = { $seat }不可能这么走：那样的话，没见过的牌怎么分都和前面的抽牌对不上。

record =
    .empty-hand = { $seat }没有牌，这一局应该已经结束了。
