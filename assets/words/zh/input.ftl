## What is wrong with something that was typed, or with a file.

cards =
    .too-long = 输入太长了：牌或出法最多 { $limit } 个字符。
    .unreadable = “{ $text }”不是一张牌。可以写成 10h、♠A、红桃10、飞牌、小王、大王。
    .needs-suit = 这个游戏里 { $card } 要带花色，比如红桃{ $card }，或 { $card }h。
    .which-joker = 这个游戏有两张王，请写明是大王还是小王。
    .which-count = 看不出“{ $text }”是几张什么牌。请一张一张写，比如 3 3 K K K；五张没看到的牌写成 ?5。
    .which-suit = “{ $text }”只说了颜色。请写明是黑桃、红桃、方块还是梅花。
    .not-in-pack = 这个游戏的牌里没有 { $card }。

move =
    .over = 这一局已经结束，不能再出牌了。
    .not-held = { $seat }手里没有 { $cards }。
    .unreadable = “{ $text }”不是一种出法。{ $demand }
    .illegal = 第 { $number } 步“{ $move }”不能走。{ $cause }
    .too-many = 一份牌谱最多 { $limit } 步。

file =
    .too-large = 文件太大了，最大 { $limit } KB。
    .too-deep = 文件里的括号或键嵌套得太深了，请不要超过 { $limit } 层。
    .long-number = 文件里有一个超过 100 位的数。
    .wide = 第 { $line } 行用了全角的“{ $found }”，TOML 只认半角的“{ $plain }”。
    .wide-space = 第 { $line } 行有全角空格或不换行空格，TOML 只认普通空格。
    .not-utf8 = 文件不是 UTF-8 编码。请另存一份，编码选 UTF-8。
    .quotes = 第 { $line } 行用了中文引号。TOML 只认英文引号："像这样"。
    .syntax = 第 { $line } 行不符合 TOML 格式：{ $cause }。
    .unreadable = 读不了 { $path }：{ $cause }。

name =
    .key = 这里没有“{ $key }”这一项。{ $advice }
    .rule = 这个游戏没有“{ $key }”这条可选规则。{ $advice }
    .game = 没有叫“{ $key }”的游戏。{ $advice }
    .language = 不支持“{ $key }”这种语言。{ $advice }
    .hand = 这一课的 TOML 文件里没有叫“{ $key }”的牌局。{ $advice }
    .twice = 大小写不分，所以“{ $first }”和“{ $key }”是同一项，请只留一个。
    .near = 是不是想写“{ $name }”？
    .known = 可用的有 { $names }。
    .none = 一项也没有。

value =
    .missing = 缺少“{ $key }”。
    .kind =
        “{ $key }”应当是{ $kind ->
            [text] 带引号的文字
            [number] 整数
            [flag] true 或 false
            [list] 方括号括起来的列表
           *[table] 一张表
        }。
    .items =
        “{ $key }”的每一项都应当是{ $kind ->
            [text] 带引号的文字
            [number] 整数
           *[table] 一张表
        }。
    .range = “{ $key }”写的是 { $value }，应当在 { $low } 到 { $high } 之间。
    .choice = “{ $key }”可选的值有 { $options }。
    .seat-twice = “{ $key }”里有一个座位写了两次。
    .per-seat = “{ $key }”要给 { $players } 个座位各写一项，现在有 { $count } 项。
    .match-over = “{ $key }”里已经有人到了 { $limit } 分，这场比赛已经结束了。
    .players = 这个游戏要 { $low } 到 { $high } 个人玩，不能是 { $count } 个。
    .players-exactly = 这个游戏要有 { $low } 手牌，不能是 { $count } 手。

voids =
    .suit = "voids" 里写了“{ $text }”，这里只能写花色字母 s、h、d、c。
    .held = "voids" 说 { $seat }缺一门花色，可是手牌里有 { $cards }。如果是后来摸到的，请写进 "shown"。
    .impossible = 照 "voids" 里各家缺的花色，没露面的牌怎么也分不开。

place =
    .under = “{ $key }”里：{ $cause }
    .twice =
        { $count ->
            [1] { $card } 写了两次，第二次在“{ $key }”里。
           *[other] 一副牌只有 { $count } 张 { $card }，“{ $key }”里多写了一张。
        }
    .removed = “{ $key }”里有 { $card }，可是 { $players } 个人玩时不用这张牌。
    .not-shown = “shown”说 { $seat }有 { $card }，可是这手牌里没有。
    .too-many-unseen = 张数对不上：有 { $hidden } 张写成了“?”，可是整副牌只剩 { $unlisted } 张没有列出。
    .too-few-unseen = 张数对不上：有 { $unlisted } 张牌没有列出，写成“?”的却只有 { $hidden } 张。请把另外 { $gap } 张写进“played”；记不清是哪些，就在那里加上“?{ $gap }”。
    .empty-leader = { $seat }没有牌，不能先出。
    .long-hand = { $seat }有 { $count } 张牌，可是这里一手最多 { $most } 张。

terminal = 这是全屏程序，要在终端窗口里运行。只输出文字的命令见“tutor --help”。
