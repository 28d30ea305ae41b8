## The deals that have been played, and records.

page = 打过的牌 · 第 { $number } 页
empty = 还没有记录。打完的每一局都会存在这里。
about-open = 牌谱是记着一局牌的小文本文件。自己存的、别人发来的，都可以打开。
about-deal = 按回车可以回放、复盘、重打，或存成牌谱。
unfinished = 这一局没有记完。
seat = 座位
held = 起手的牌
from = 坐在
own = { $seat }（你当时的座位）
replay = 回放
again = 重打

score =
    .dasanjia = 条
    .page-one = 胜
    .fifty-one = 分
    .four-jacks = 分
    .picture-taking = 分
    .two-ten-jack = 分
    .hearts = 筹码

intro =
    .whole = 共 { $moves } 步。在这里做什么，都不影响正在打的那一场。
    .unseen = 共 { $moves } 步。有的手牌不知道，所以不能重打。

do =
    .open = 打开牌谱……
    .older = 更早的
    .newer = 较近的
    .replay = 一步一步回放
    .review = 请教练复盘
    .again = 和电脑重打这副牌
    .follow = 从最后一步接着记，问教练
    .save = 存成牌谱
    .save-short = 存牌谱

step =
    .at = 第 { $made } 步，共 { $moves } 步
    .on = 下一轮
    .back = 上一轮
    .start = 开头
    .end = 结尾

help =
    .list = 打完的每一局都在这里，最近的排在前面。← → 翻页。
    .deal = 先在最后一行选座位，再选要做什么。
    .replay = → 走下一步，← 退回一步，旁边写着这一步的结果。按 o 亮出所有知道的手牌。
