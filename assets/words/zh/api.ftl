## What the Python interface and the command line say of what they are given.

unscored =
    .taken = 算不了分：牌谱里没写 { $cards } 被谁收走了。
    .forgotten = 眼下还算不了分：出过的牌里有 { $count } 张写的是“?”，其中可能有计分的牌。
    .hands = 算不了分：{ $seats }的牌没有全亮出来。

kind =
    .text = 文字
    .bytes = 字节串
    .flag = 真假值
    .whole = 整数
    .number = 数字
    .mapping = 字典
    .none = 空值（None）
    .other = 一个 { $name } 对象

wrong =
    .type = “{ $name }”应当是{ $wanted }，给的却是{ $found }。

match =
    .unfinished = 这一局还没打完。先打完并交给 with_deal()，才能发下一局。
    .over = 这一场已经结束，没有下一局了。{ $verdict }
    .unscored = 有一局没有分数，这一场没法接着打。{ $cause }

limit =
    .seconds = 教练最多想 { $limit } 秒。
    .samples = 每次选择最多模拟 { $limit } 次。
    .moves = 复盘最多看 { $limit } 步，这一局有 { $count } 步。
    .decisions = 复盘最多评 { $limit } 次选择，这里有 { $count } 次。
    .work = 一次复盘总共最多模拟 { $limit } 次。这一局请把模拟次数设在 { $most } 以内。
