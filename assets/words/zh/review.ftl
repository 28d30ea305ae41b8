heading = 复盘 · 第 { $number } 步，共 { $count } 步
retry-heading = 重打 · 不计分
help =
    桌上是走这一步之前的局面，教练会说当时走了什么、走得怎么样。评分只看当时能看到的牌。
    图里开局一根柱子，每次选择一根，结局一根。柱子下面，! 是大错，? 是失误，· 是稍差，▲ 是现在看到的地方。
    最后一页先讲这一局：转折在哪，运气如何，哪一步打得好，该带走哪条口诀。点一句就跳到那一步，按 d 专练那条口诀。按 e 问同伙为什么那样打；打完的牌，用他自己的牌来回答。
    下面把结果拆成三份：这手牌让好手来打值多少；你的失误平均亏了多少；剩下的是运气，也就是看不见的牌怎么分、别人怎么打。
retry-help = 还是这副牌，从选定的地方接着打。怎么打都不影响正在打的那一场，也不记入历史。
progress = 正在复盘：{ $done } / { $count }（{ $percent }%）
whose = 从 { $seat }的位置看这一局。
start = 开局
end = 结局
now = 现在
headline = 第 { $number } 步：{ $move }（{ $grade }）
played = { $seat }这一步：{ $move }

count =
    .big-mistake = { $count } 次大错
    .mistake = { $count } 次失误
    .inaccuracy = { $count } 次稍差

decisions = { $count } 次选择

summary =
    .faults = { decisions }里，有 { $faults }。
    .clean = { decisions }，教练没挑出毛病。
    .no-choice = 没有需要选择的地方，无从评分。

turning =
    .own = 转折在第 { $number } 步：你{ $move }，平均亏 { $loss }；该{ $best }。
    .move = 转折在第 { $number } 步：{ $seat }「{ $move }」，形势{ $way }。
    .forced = 转折在第 { $number } 步：{ $seat }只能「{ $move }」，形势{ $way }。

way =
    .up = 明显好转
    .down = 明显变差

luck =
    .even = 运气：好坏大致相抵。
    .good = 运气：牌的分布和别人的打法帮了你。
    .rescued = 运气：你的失误被好运补了回来。
    .bad = 运气：牌的分布和别人的打法对你不利。
    .blameless = 运气：对你不利，这不怪你。

well-done = 第 { $number } 步「{ $move }」打得好：要是{ $other }，平均要亏 { $gain }。
take-away = 带走一条「{ $name }」：{ $maxim }这局有 { $count } 步照它打会更好。

unit =
    .marks = 水平和运气（按条算，下一局的贡也折算在内）：
    .points = 水平和运气（按分算）：
    .counters = 水平和运气（按筹码算）：
    .wins = 水平和运气（赢一局算 1）：
    .matches = 水平和运气（赢下整场比赛算 1）：

graph =
    .points = 这一局预计的得失（按分算）：
    .counters = 这一局预计的得失（按筹码算）：

account =
    .cards = 抓到的牌
    .skill = 你的选择
    .luck = 运气和别人的打法
    .result = 结果（正数为好）
    .now = 到目前（正数为好）

do =
    .open = 复盘
    .retry = 从这里重打
    .worst = 看失误
    .decision = 各次选择
    .decision-back = 上一次选择
    .step = 逐步看
    .summary = 总结
    .drill = 练这条口诀
    .seat = 换一家看
    .return = 回到复盘

retried =
    .now = 这一次：{ $scores }。
    .then = 原来那次：{ $scores }。
    .score = { $seat } { SIGNED($points) }

cannot =
    .seat = 这一局没有 { $seat } 号，座位是 0 到 { $last }。
    .unseen = { $seat }的牌写的是“?”，没法给他的选择评分。
