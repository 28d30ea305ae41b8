## Drills. The reasons for an answer are the coach's, in advice-GAME.ftl.

theme =
    .mix = 综合练习
    .dian = 垫牌
    .kang = 扛牌
    .guo = 过牌
    .feed = 送牌
    .escape = 摆脱顶风
    .ting = 挺条
    .give = 还牌
    .count = 记贡牌
    .page-one = 第一张
    .fifty-one = 51
    .four-jacks = 四J
    .picture-taking = 拿画牌
    .two-ten-jack = 2、10、J
    .hearts = 红心

about =
    .mix = 各种战术混在一起，事先不告诉你考哪一种。这最像实战，所以对等级分的影响也最大。
    .dian = 趁牌还小，把没用的牌顺出去。大约三题里有一题垫不得，要么不要，要么出大的。
    .kang = 跟牌或先出时不出最小的，卡住下家。大约三题里有一题不该扛，扛了就是浪费。
    .guo = 能出也不出，把位置留给同伙。不过有时候，先顾自己才是对的。
    .feed = 出一手同伙接得上的牌，送他走。不过有时候，这一送会便宜了对方。
    .escape = 你是顶风，走不掉就得上条。想清楚先出哪张，才走得掉。
    .ting = 同伙已经四条，再上一条就冒了。该留下来替他挺就挺，走了没事就走。
    .give = 吃了贡，要还一张。一般还小的单张；可单张要是太大，还给对方就亏了。
    .count = 关掉记牌器看几轮牌，再说出大小王、3 和 2 外面还剩几张。记得越准，轮数越多。
    .any = 从实战里挑出来的关键一步：有一种打法明显比别的好。

mode =
    .set = 做一小组，难度跟着你的等级分走。
    .streak = 连对：越来越难，错一题就结束。最好成绩：{ $best }。
    .timed = 限时：思考时间共 { $minutes } 分钟，错一题扣 { $penalty } 秒。最好成绩：{ $best }。

do =
    .set = 做一组
    .streak = 连对
    .timed = 限时
    .next = 下一题
    .play-out = 看它打完
    .to-end = 跳到结尾
    .watch = 开始
    .lesson = 看课程
    .by-principle = 按口诀练

heading =
    .set = { $number }/{ $length } { $theme }
    .streak = 连对 { $score } · { $theme }
    .timed = { $clock } ✓{ $score } { $theme }

level = 难度 { $stars }
repeat = 重做：这题你做过，不计等级分。
stand-in = 你做错的那道题已经撤下，换一道同类的来练，不计等级分。

twin =
    .count = 还是这手牌，只是下家的张数变了。
    .owner = 还是这手牌，只是桌上的牌换成另一伙出的了。
    .marks = 还是这些牌，只是条数变了。

goal =
    .best = 这一步怎么打最好？
    .give-partner = 同伙 { $seat }向你进了一张 { $cards }。你还哪一张？
    .give-opponent = 对方 { $seat }向你进了一张 { $cards }。你还哪一张？
    .sweep = 六家明牌，谁都不会出错。打对方三家。
    .mark = 六家明牌，谁都不会出错。让对方上条。
    .no-bust = 六家明牌，谁都不会出错。这一条躲不掉，但别让本方冒了。
    .no-sweep = 六家明牌，谁都不会出错。上条躲不掉，但别被打三家。

lacks = { $seat }没有 { $suits }。
turn = { $seat } { $move }
so-far = 这一轮：{ $turns }

verdict =
    .right = 对了：{ $move }。
    .wrong = 错了：{ $move }。应该：{ $best }。
    .slip = 这一步可惜了：{ $move }。应该：{ $best }。
    .shown = 答案：{ $best }。
    .copied = 就是这样出：{ $move }。看过答案了，这次不算。

trap =
    .dian = 这一回不该垫。
    .kang = 这一回不该扛。
    .guo = 这一回不该过。
    .feed = 这一回不该送。
    .escape = 这一回急着跑反而不好。
    .ting = 这一回不该挺。
    .give = 这一回，最小的单张也还不得。
    .fifty-one = 这一回不该摊牌。

typical =
    桌上摆的是一种可能的分布。在所有可能里，你的打法有 { $worse }% 像这样不如正解，{ $better }% 反而更好{ $often ->
        [yes] ，只是赚的时候赚得少，亏的时候亏得多。
       *[no] 。
    }

costs =
    .tribute = 下一局的进贡也算在内。

playing =
    .layout = 桌上演示的是正解，用的是一种可能的分布。
    .best = 从这里起，各家都走最好的一步。
    .on = 接着把这一局打完。
    .done = 一步没错，拿到了最好的结果。
    .compare = 按 s，看同一副牌用正解打是什么结果。

count =
    .watch = 记住贡牌：两张王、四张 3、四张 2。你的牌有人替你出。一共看 { $tricks } 轮。
    .ask = 另外五家手里，每种还剩几张？依次输入四个数，也可以点选。
    .rank = { $card }
    .right = { $card }：外面还有 { $out } 张。{ count.where }
    .wrong = { $card }：外面还有 { $out } 张，不是 { $given } 张。{ count.where }
    .where =
        { $played ->
            [0] 没人出过，你手里有 { $held } 张。
           *[other] { $seats }出了 { $played } 张，你手里有 { $held } 张。
        }

summary =
    .heading = 练习小结
    .set = { $tries } 题里一次做对 { $score } 题
    .streak = 连对 { $score } 题
    .timed = 限时内答了 { $tries } 题，对了 { $score } 题
    .record = 刷新了你的纪录。
    .best = 你的纪录是 { $best } 题。
    .rating = { $theme }：{ $before } → { $now }
    .misses = 做错的题以后会出现在“今日”里。
    .opposite = 这一题是反例：这个战术用了就错。
    .look-again = 按回车再摆一遍，不计成绩。
    .again = 再来一次
    .back = 返回

today = 重做错题（{ $count }）
    .about = 你做错过的练习题，原样再来一遍。连着做对两次就不再出现。

help =
    .choosing = 先选主题，再选做一组、连对还是限时。主题旁边的数是你的等级分：从 1100 起，只有新题的第一次作答才计分。想专练一条口诀，按 / 去选。
    .table =
        像实战一样走出最好的一步。一样好的打法都算对。
        暗牌题只凭你看得见的信息判分：把各种可能的分布都打一遍，结果最好的就是正解。明牌题的答案是算尽了的，答对后要接着打完。
        答错后，按回车看这局怎么输，按 s 用同一副牌看正解。每种错的打法后面，写着它平均亏多少。
        打三家里，本该对方上的条落到自家，一里一外算两条；有人快满五条时还要多。暗牌题连下一局的进贡也算在内，明牌题只算这一局。
    .summary = 这一组的成绩和等级分的变化。选中任何一题，可以再摆一遍。
