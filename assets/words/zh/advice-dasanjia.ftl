## What moves are called. Stored skills go by these keys.

forced = 没得选
give = 还牌
name = 指定先出
ting = 挺条
decline = 不挺
go-out = 出完
escape = 逃顶风
feed = 送同伙
kang = 扛牌
kang-lead = 先出时扛牌
outsize = 卡张数
control = 抢出牌权
dian = 垫牌
guo = 过牌
yield = 让同伙
keep = 不拆牌
hold = 留牌
wild = 配牌
split = 拆牌
shed = 先走小牌
beat = 管上
lead = 选牌路

## What to look at, and what comes of a move.

cue =
    .give-partner = 这张牌是还给同伙 { $seat }的。挪哪一张过去，对你们这伙最有利？
    .give-opponent = 这张牌是还给对方 { $seat }的。少了哪一张你最不心疼？
    .name = 谁先出，谁就能白走一手小牌。你最小的是 { $cards }。谁更需要先出？
    .ting = 同伙 { $seat }已经 { $marks } 条，你是 { $own } 条。下一条落在谁头上损失小？
    .headwind = 你是顶风，最多再走 { $more } 家这局就结束，而你还有 { $plays } 手牌。怎么走？你走了，顶风又是谁？
    .short-next = 下家 { $seat }是对方，只剩 { left }。每种走法各会放过去什么牌？
    .short-opponent = 对方 { $seat }只剩 { left }了。每种走法各会放过去什么牌？
    .short-partner = 同伙 { $seat }只剩 { left }了。顾他还是顾自己，掂量一下。
    .top-partner = { $top } 是同伙 { $owner }出的。管上它，你自己得到什么，你们这伙又损失什么？
    .top-opponent = { $top } 是对方 { $owner }出的。管它要花掉什么牌？管完手里还剩什么？
    .lead = 你的牌要 { $plays } 手才出得完，下家 { $seat }还有 { left }。你哪一手以后最难出？

naming =
    .self = 自己先出
    .partner = 让 { $seat }先出

who =
    .self = 你
    .partner = 同伙 { $seat }
    .opponent = 对方 { $seat }

if-out =
    .sweep = 你一走就是打三家
    .lead = 你一走，没人管就是{ $who }接风
    .ends = 你一走这局就结束，顶风是{ $who }
    .stays = 你走了，顶风还是{ $who }
    .moves = 你一走，顶风就是{ $who }

point =
    .inherits = { $owner }已经走了，没人管就是{ $who }接风。
    .partners-cards = 桌上的 { $top } 是{ $who }出的。
    .over-partner = { $top } 虽然是同伙出的，可你的 { $cards } 对方管不上。
    .looks-urgent = { $who }只剩 { left }，看着该拦；可你还有 { $small } 手杂牌，就算抢到先出，也还得放小牌。
    .room = 桌上是 { $top }，你后面还有同伙没说话。
    .highest = { $cards } 是你手里最大的牌，出了就只剩更小的了。
    .block = 下家是{ $who }，这里得扛一下，别给他留小的。
    .last-word = 你后面没有同伙能管了。
    .no-way-back = 你的大牌都是单张，以后收得回单张，收不回对子。
    .way-back = 先走小的，{ $cards } 留着回手。
    .slow = 你有 { $small } 手杂牌，大牌只有 { $big } 张，多走一手也跑不快，不如让同伙先出。
    .keep-big = { $cards } 是大牌，这里还用不着花它。
    .only-big = 你的大牌只有 { $cards }，还有 { $small } 手杂牌，得省着用。
    .outranked = 外面还有 { $higher } 张牌比 { $cards } 大。
    .too-many = 你有 { $small } 手杂牌，大牌只有 { $big } 张，现在抢到先出也走不完。
    .short = { $who }只剩 { left }了。
    .sweep = 你们已经走了 { $out } 家，对方一家没走，有打三家的机会。
    .swept = 对方已经走了 { $out } 家，你们一家没走，得防被打三家。
    .own-wind = 你正顶风，还有 { $plays } 手牌要走。
    .wind = { $who }顶风，还剩 { left }，他一走，顶风就传给{ $then }。

left =
    { $left ->
        [1] 一张
        [2] 两张
       *[other] { $left } 张
    }

event =
    .breaks = 就拆散了 { $cards }，剩下的还得再出一手
    .overtaken = 你的 { $cards } { $how }被对方压住，白花了
    .arms = 就把 { $cards } 这样的大牌送给了{ $who }
    .goes-out-on-it = { $who }{ $how }顺势走掉
    .slips = { $who }{ $how }垫掉一手小牌
    .partner-slips = 同伙{ $how }垫掉一手小牌
    .opponent-slips = 对方{ $how }垫掉一手小牌
    .forced-high = 对方{ $how }被逼出一张大牌
    .inherits = { $who }{ $how }接风先出
    .keep-lead = 出牌权{ $how }回到你手里
    .take-lead = 你{ $how }拿到出牌权
    .leads = 出牌权{ $how }归{ $who }
    .opponent-leads = 出牌权{ $how }落到对方手里
    .out-next = { $who }{ $how }抢先走掉
    .run-out = 你{ $how }一路走完
    .stuck = { $cards } { $how }砸在手里，没机会再垫
    .regains = 留下的 { $cards } 以后{ $how }替你拿到出牌权
    .sweep = 你们{ $how }打对方三家
    .swept = 你们{ $how }被打三家
    .marked = { $who }{ $how }顶风上条
    .we-are-marked = 你们这边{ $how }上条
    .they-are-marked = 对方{ $how }上条
    .first = { $who }{ $how }当上大贡
    .second = { $who }{ $how }当上二贡
    .pays = { $who }{ $how }成背风，下一局得进贡
