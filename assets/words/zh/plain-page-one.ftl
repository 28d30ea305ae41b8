and-call = { $reason }出的时候别忘了喊“第一张”。
go-out = 出掉最后一张 { $cards }，你就赢了。
joker-then-out = 出飞牌：这一轮稳赢，下一轮拿 { $last } 当台牌，你就出完了。
joker-then-out-unless = 出飞牌：只要 { $seat }这一轮出不去，下一轮你拿 { $last } 当台牌就赢了。
joker-stops = 出飞牌。{ $seat }只剩一张，眼下又是 { $best } 最大，你的{ $suit }压不住。让 { $seat }拿到台牌，这一局就输了。
joker-saves-draws = 出飞牌：你没有{ $suit }，出了它就不用抽牌，而且谁也大不过它。
only-known = 出 { $cards }：你的牌里，记录只写明了这一张。
only-card = 出 { $cards }：你只有这一张{ $suit }。
cheapest-win = 出 { $cards }：你最后一个出，压得住 { $best } 的牌里数它最小，正好拿到台牌。
try-to-win = 出 { $cards }：它压得住 { $best }，又是你最大的{ $suit }，最有希望拿到台牌。
cannot-win = 出 { $cards }：你的{ $suit }都压不住 { $best }，那就跟最小的。
block = 出 { $cards }。{ $seat }的最后一张有 { $possible } 种可能，其中 { $fits } 种跟得上。你手里没有更保险的花色了。
block-several = 出 { $cards }。不止一家只剩一张，合起来看{ $suit }最保险。{ $seat }的那张有 { $possible } 种可能，其中 { $fits } 种跟得上。
block-sure = 出 { $cards }。{ $seat }的最后一张不可能是{ $suit }，这一轮出不去。
block-but-joker = 出 { $cards }。{ $seat }的最后一张不可能是{ $suit }，除非是飞牌，否则这一轮出不去。
block-hopeless = 出 { $cards } 吧，不过拦不住了：{ $seat }的最后一张肯定跟得上。
best-chance =
    出 { $cards }：这一轮赢下来，下一轮你就出完了。{ $higher ->
        [0] 外面已经没有比它大的{ $suit }。
       *[other] 外面比它大的{ $suit }还有 { $higher } 张。
    }
long-suit =
    { $count ->
        [1] 出 { $cards }：你的牌里数它容易被压住，趁现在随便出，先把它走掉。
       *[other] 出 { $cards }：你有 { $count } 张{ $suit }，走掉最小的，以后照样跟得上。
    }
set-suit = 出 { $cards }：这一轮反正是飞牌赢，就挑张数最多的花色，走掉里面最小的。
