## The frame of a hint. Each game's reasons are in advice-GAME.ftl.

idea = { $name }：{ $idea }
idea-level = 这一步关系不大。{ idea }
quoted = 「{ $move }」
no-edge = 单看眼前的牌面说不出差在哪，差距是往下打才显出来的。

move =
    .best = 建议：{ $move }。
    .only = 只有一种走法：{ $move }。

verdict =
    .best = 对，教练也选「{ $move }」。
    .equal = 「{ $move }」可以，和教练选的「{ $best }」差不多。
    .unclear = 不好说：教练倾向「{ $best }」，但没算出「{ $move }」确实更差。
    .unmeasured = 教练的第一感是「{ $best }」而不是「{ $move }」，还没有细算。
    .foul = 「{ $move }」是犯规，应该选「{ $best }」。
    .missed-win = 「{ $move }」放过了到手的胜局，应该选「{ $best }」。
    .inaccuracy = 「{ $move }」稍差，不如「{ $best }」。
    .mistake = 「{ $move }」是失误，应该选「{ $best }」。
    .big-mistake = 「{ $move }」是大错，应该选「{ $best }」。

grade =
    .best = 最好
    .equal = 差不多
    .unclear = 难说
    .inaccuracy = 稍差
    .mistake = 失误
    .big-mistake = 大错

equal =
    .all = 这一步怎么走都差不多。
    .all-exact = 只要大家都不出错，这一步怎么走结果都一样。
    .some = 换成 { $moves } 也差不多。
    .many = 另有 { $count } 种走法也差不多，比如 { $moves }。
    .unclear = 别的走法和它难分高下。
    .trade = 选「{ $now }」，{ $outcome }的机会大些（{ $high }% 对 { $low }%）；选「{ $later }」，能在下一局的贡上找回来。

figures =
    .chance = { $outcome }的机会：「{ $best }」{ $high }%，「{ $move }」{ $low }%。
    .exact = 大家都不出错的话，选「{ $best }」能保证{ $outcome }，选「{ $move }」就不行。
    .loss = 选「{ $move }」平均要亏 { $loss }。
    .exact-loss = 大家都不出错的话，选「{ $move }」要亏 { $loss }。
    .carried = 差别主要在谁先走：选「{ $best }」，下一局进贡、吃贡的便宜大约值 { $worth }。

outcome =
    .other-side-marked = 对方上条
    .match = 你们赢下整场
    .win = 你赢这一局
    .no-jack = 你一张 J 也不收
    .no-heart = 你一张红心也不收
    .top-score = 你这局得分最高
    .plus-score = 你这局得正分
    .no-jack-known = 去向不明的牌不算，你一张 J 也不收
    .no-heart-known = 去向不明的牌不算，你一张红心也不收
    .top-score-known = 去向不明的牌不算，你这局得分最高
    .plus-score-known = 去向不明的牌不算，你这局得正分

unit =
    .marks = { $amount } 条
    .points = { $amount } 分
    .counters = { $amount } 个筹码
    .wins = { $amount } 局
    .matches = { $amount } 场比赛

table =
    .title = { $outcome }的机会：
    .title-rough = { $outcome }的机会（粗估，上下可差 { $margin } 个百分点）：
    .title-ranked = { $outcome }的机会（按平均得失排序）：
    .title-exact = 大家都不出错时，能否保证{ $outcome }：
    .yes = 能
    .no = 不能
    .more = 另有 { $count } 种

cannot =
    .over = 这一局已经打完，没有要提示的了。
    .unseen = 现在轮到 { $seat }，可这手牌写的是“?”。要给提示，得知道出牌人的每一张牌。
    .no-layout = 没见过的牌怎么分，都和记录里写的对不上。
    .effort = 秒数和模拟次数都得是不小于 0 的数。
