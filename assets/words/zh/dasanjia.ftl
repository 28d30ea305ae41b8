## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

sides = 座位和分伙

ranks = 牌的大小
    .surprise = { $cards } 管不上 { $top }：打三家里 { $top_rank } 比 { $rank } 大。从大到小是大王、小王、3、2、A、K，一直到 4。

sets = 单张、对、三同张、四同张
    .demand = 该 { $seat }先出，单张、对、三同张、四同张都行。先出的人不能不要。
    .led = { $seat }先出 { $cards }。
    .mixed = { $cards } 点数不一样，不能一起出。只有对、三同张、四同张才能一起出。
    .run = { $cards } 是连着的牌，打三家没有顺子和连对。一次只能出一种点数。
    .jokers = 大王和小王点数不同，不算一对，这里也没有王炸。只能一张一张地出。

beat = 管牌
    .demand =
        要管 { $owner }的 { $top }，得出比 { $rank } 大的{ $count ->
            [1] 单张
            [2] 对子
            [3] 三同张
           *[4] 四同张
        }。也可以不要。
    .stuck =
        { $owner }出了 { $top }，{ $seat }没有更大的{ $count ->
            [1] 单张
            [2] 对子
            [3] 三同张
           *[4] 四同张
        }，只能不要。
    .played = { $seat }用 { $cards } 管上了 { $top }。
    .count = 要管 { $top }，必须也出 { $wanted } 张，{ $cards } 的张数不对。
    .bomb = 打三家里四同张不是炸弹。{ $cards } 只能管比它小的四同张，管不了 { $top }。
    .equal = { $cards } 和桌上的 { $top } 一样大，管不上。点数必须更大，花色不分大小。
    .low = { $cards } 不够大：{ $rank } 比 { $top_rank } 小。

trick = 不要和赢得一轮
    .passed = { $seat }不要。
    .won = { $cards } 没有人要，这一轮归 { $seat }，下一轮由 { $seat }先出。
    .must-lead = 先出的人不能不要。桌上没有要管的牌，{ $seat }必须出点什么。
    .not-now = 现在还不是这么走的时候。{ $demand }

inherit = 接风
    .next = { $cards } 没有人要，可是 { $seat }已经出完了，所以由后面第一个还有牌的人接风：{ $leader }先出。
    .partner = { $cards } 没有人要，可是 { $seat }已经出完了。按可选规则由同伙接风：{ $leader }先出。

out = 大贡和二贡
    .first = { $seat }第一个出完，是大贡。
    .second = { $seat }第二个出完，是二贡。
    .third = { $seat }也出完了，是三贡。
    .later =
        { $seat }第{ $place ->
            [3] 三
           *[4] 四
        }个出完。

wind = 顶风和背风
    .set = { $first }右手边的 { $headwind }成了顶风，有上条的危险；左手边的 { $tailwind }是背风。
    .head-moved = 顶风跑掉了，危险往右传。{ $first }右边还有牌的人里，{ $headwind }最近，成了新的顶风。
    .tail-moved = 背风出完了。{ $first }左边还有牌的人里，{ $tailwind }最近，成了新的背风。

mark = 上条
    .given =
        四个人出完，这一局结束。剩下两人里，从 { $first }往右先数到 { $seat }，是顶风，上一条，{ $total ->
            [5] 正好是第五条，冒了
           *[other] 现在共 { $total } 条
        }。{ $tailwind }是背风，不上条。
    .own-side = { $seat }和 { $first }虽然是同伙，也照样上条：上条只看座位，不看是哪一伙。

sweep = 打三家
    .done = 最先出完的 { $winners }是一伙的，打成了三家！这一局立即结束，{ $losers }各上一条。

match = 五条冒
    .over = { $bust }满了五条，冒了，这一伙就输了。{ $winners }赢得整场。

dealing = 先给谁发牌
    .random = 这是第一局，随机决定先给 { $seat }发牌。
    .marked = 上一局 { $seat }上了条，所以先给 { $seat }发牌。
    .loser = 上一局打成三家，在输方里随机挑一个，先给 { $seat }发牌。

smash = 小王砸大王
    .laid = 小王砸大王：{ $leader }亮出小王，{ $seat }亮出大王，两张王这一局都不再用。{ $leader }先出。
    .both = 小王砸大王：两张王都在 { $leader }手里，亮出后这一局不再用。抓到小王的 { $leader }先出。
    .alone = 小王砸大王：{ $leader }亮出小王，这张牌不再用，由 { $leader }先出。
    .kept = { $leader }抓到小王，先出。按可选规则，两张王留在手里。

tribute = 进贡和没贡
    .owed = { $owers }是最后没出完的顶风和背风，都要进贡。
    .owed-by-three = { $owers }被打了三家，三个人都要进贡。
    .next = 下一局 { $owers }要向 { $receivers }进贡，各出手里最大的贡牌，最大的一张归 { $first }。
    .paid = { $seat }进了一张 { $cards }，这是手里最大的贡牌。
    .none = { $seat }手里没有王、3、2，没贡，不用进。

eat = 吃贡
    .first = 最大的一张是 { $payer }进的 { $cards }，归 { $seat }（大贡）。
    .only = 只有 { $payer }进了一张 { $cards }，归 { $seat }（大贡）。
    .second = 其次是 { $payer }进的 { $cards }，归 { $seat }（二贡）。
    .third = 最后是 { $payer }进的 { $cards }，归 { $seat }（三贡）。
    .tie = { $payer }进的 { $cards } 和 { $others }的一样大。从 { $first }往右先数到 { $payer }，所以算 { $payer }的大。

give = 还牌
    .demand = { $seat }吃了贡，要还给 { $payer }一张牌，哪一张都行。
    .one = 只还一张，{ $cards } 太多了。
    .given = { $seat }还给 { $payer }一张 { $cards }。

first-lead = 进贡后谁先出
    .highest = { $leader }进的贡最大，先出。
    .unpaid = 谁都没贡。该进贡的人里，从大贡往右先数到 { $leader }，由 { $leader }先出。
    .one-side =
        该进贡的 { $owers }是一伙的，可以指定其中一人先出。{ $paid ->
            [yes] { $seat }进的贡最大
           *[no] 从大贡往右先数到 { $seat }
        }，由 { $seat }指定。
    .demand = { $seat }要从该进贡的 { $owers }里指定一人先出。
    .named = { $seat }指定 { $leader }先出。

ting = 挺条
    .offered = 四个人出完，{ $partner }眼看要上第五条。按可选规则，左侧同伙 { $seat }可以挺这一条。
    .demand = { $seat }可以替 { $partner }挺下这一条；不挺，整场就输了。
    .taken = { $seat }替 { $partner }挺了一条，这一场接着打。该谁进贡还是谁进贡。
    .declined = { $seat }没有挺。

wild = 配牌
    .demand = 该 { $seat }先出：同点数的牌一到四张，王、3、2 可以当“会”来配。先出的人不能不要。
    .made = 用“会”配牌，{ $cards } 算 { $count } 张 { $rank }。
    .mixed = “会”只能配一种点数，{ $natural } 点数不一样。
    .too-many = 配牌也最多四张，{ $cards } 太多了。
    .low = 配出来的牌按其中最小的一张算。{ $cards } 算 { $rank }，{ $top } 算 { $top_rank }，管不上。

two-players = 两人玩法

slip = 垫牌

make-room = 过牌

block = 扛牌

block-lead = 先出时的扛牌

feed = 给同伙送牌

escape = 摆脱顶风

shoulder = 留在场上挺条

spare = 还哪张牌

race = 抢大贡、二贡

count = 记贡牌

big-cards = 大牌什么时候出

leads = 先出什么

## Not rules.

move =
    .pass = 不要
    .take = 挺条
    .give = 还 { $cards }
    .lead = { $seat }先出

house =
    .direction = 出牌方向
    .direction-clockwise = 顺时针
    .direction-counterclockwise = 逆时针
    .inherit = 谁接风
    .inherit-next = 下一个有牌的人
    .inherit-partner = 同伙
    .ting = 挺条
    .ting-play = 只靠打法
    .ting-declare = 可以声明
    .opening = 第一局的两张王
    .opening-smash = 亮出后不用
    .opening-keep = 留在手里
    .wild = 配牌
    .wild-false = 不配
    .wild-true = 王、3、2 当“会”

record =
    .no-joker = 第一局从小王砸大王开始，所以要写明王在谁手里。以后各局请加“previous”，打到一半的局面请加“lead”。
    .only-jokers = 亮出王以后，{ $seat }就没有牌了。
    .previous = “previous”是上一局出完的顺序：写四个座位；前三名是一伙的，就只写三个。
    .unseen-payer = { $seat }该进贡，可是手牌写的是“?”，算不出进哪张。请把进的那张写进手牌，并在“paid”里列出进了贡的座位；或者写进贡以后的手牌，并把“previous”换成“lead”。
    .paid = “paid”要列出该进贡、而且手牌里写了贡牌的座位：{ $holding }。
    .out = “out”要按出完的先后，正好列出没有牌的座位：{ $empty }。
    .over = 这些座位都出完的话，这一局已经结束了。
    .lead-and-previous = 打到一半的局面用“lead”，从进贡开始的一局用“previous”，不能两个都写。
    .needs-previous = 从进贡开始的牌局才用“paid”，要和“previous”一起写。
    .needs-lead = 有人已经出完，说明这是打到一半的局面。请加上“lead”，写明该谁先出。
