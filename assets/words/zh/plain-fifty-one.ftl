collect = 凑{ $suit }：{ $move }。这样五张里就有 { $count } 张了：{ $cards }。
stop = { $move }，正好 51 分，这一局立刻结束。
raise =
    { $now ->
        [0] { $move }：花色就齐了，从 0 分变成 { $total } 分。
       *[other] { $move }：从 { $now } 分涨到 { $total } 分。
    }
call = 摊牌：{ $now } 分已经不低了，多等一圈，别人就多换一次。
call-late = 拿 { $now } 分摊牌：已经是第 { $round } 圈，不能再让别人慢慢凑了。
call-stuck = 拿 { $now } 分摊牌：怎么换都不会更高，又不能放弃，流掉的话还可能被迫拆散花色。
sweep = 流掉：你在凑{ $suit }，场牌里一张也没有。
sweep-low = 流掉：你在凑{ $suit }，场牌里只有 { $offered }，不如另翻五张看看。
sweep-weak = 流掉：你的 { $now } 分怎么换都不会更高，这点分摊牌又容易被超过，只好冒一下拆散花色的险。
sweep-short = 流掉：怎么换都超不过现在的 { $now } 分，这一桌又要 { $least } 分才能摊牌。不过流掉以后可能得拆花色。
start-over = 五张全换，从头再来：打到第 { $round } 圈还凑不到摊牌要的 { $least } 分，缺的牌可能攥在别人手里。
sweep-behind = 流掉：你的 { $now } 分怎么换都不会更高，摊牌又只能得 0 分，因为有人明着拿成了 { $best } 分。
wait = 有人明着拿成了 { $best } 分，摊牌只能得 0 分。不如{ $move }，花色不散，还有 { $total } 分。
deny = 场牌对你都没用，那就{ $move }。{ $seat }拿过 { $shown }，看来在凑{ $suit }。
least-harm = 场牌对你都没用，可是不能不换：{ $move }。这样凑{ $suit }还有 { $count } 张。
pass =
    { $now ->
        [0] 放弃：怎么换都凑不齐一门花色。
       *[other] 放弃：怎么换都不会比现在的 { $now } 分高。
    }
