## The frame of a hint. A game's principles are in playbook-GAME.ftl, and its events in advice-GAME.ftl.

quoted = 「{ $move }」
doing = 出 { $cards }
principle = 记住「{ $name }」：{ $maxim }
exception = 「{ $name }」会让你{ $move }，但这一步是例外。
avoid = 这一步要紧的是别{ $move }。
first-thought = 这是教练的第一感，还没有细算。

stay-in =
    .better = 你现在出 { $move } 就能走，但先别走：{ $table }。
    .too = 你现在出 { $move } 就能走（{ $table }），不过也不必急着走。

equal =
    .all = 这一步怎么打都差不多。
    .all-exact = 只要大家都不出错，这一步怎么打结果都一样。
    .some = { $moves }也行。
    .many = { $moves }这些也可以。
    .unclear = 别的打法和它分不出高下。

how =
    .surely = 就会
    .nearly-always = 十有八九会
    .usually = 多半会
    .more-often = 更可能

cause =
    .both = { $first }，{ $then }
    .better = 「{ $best }」比「{ $other }」好：{ $what }。
    .worse = 要是{ $other }，{ $what }。
    .better-then-worse = { $best } 的话，{ $good }；要是{ $other }，{ $bad }。
    .worse-then-better = 要是{ $other }，{ $bad }；{ $best } 的话，{ $good }。
    .best-play = 假定大家都不出错：{ $sentence }

average =
    .loss = 要是{ $other }，平均要亏 { $loss }。
    .exact = 大家都不出错的话，{ $other }要亏 { $loss }。
    .carried = 要是{ $other }，走的先后就变了，下一局在贡上平均要亏 { $loss }。

unit =
    .marks = { $amount } 条
    .points = { $amount } 分
    .counters = { $amount } 个筹码
    .wins = { $amount }% 的胜算
    .matches = { $amount }% 的整场胜算

units =
    .marks = 条
    .points = 分
    .counters = 筹码
    .wins = 胜算的百分点
    .matches = 整场胜算的百分点

table =
    .title = { $outcome }的机会：
    .losses = 比建议的打法平均亏多少（{ $unit }）：
    .losses-rough = 比建议的打法平均亏多少（{ $unit }，粗估）：
    .losses-exact = 大家都不出错时，比建议的打法亏多少（{ $unit }）：
    .more = 另有 { $count } 种

move =
    .best = 建议：{ $move }。
    .only = 只有一种打法：{ $move }。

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

cannot =
    .over = 这一局已经打完，没有要提示的了。
    .unseen = 现在轮到 { $seat }，可这手牌写的是“?”。要给提示，得知道出牌人的每一张牌。
    .no-layout = 没见过的牌怎么分，都和记录里写的对不上。
    .other-game = 这是{ $book }的口诀，这局牌却是{ $deal }。
    .effort = 秒数和模拟次数都得是不小于 0 的数。
