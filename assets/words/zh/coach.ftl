## The coach at the table.

step =
    .nudge = 提示
    .tactic = 什么道理
    .move = 出什么
    .chances = 各亏多少

why-not = 这样行吗
thinking = 教练正在想……
thinking-long = 教练正在想…… { $percent }%
which-move = 把你想问的那一步走出来。教练只说看法，不会真的出牌。
warning = 等一下：「{ $move }」像是个{ $grade }。再看看，或者按 m 问问为什么；真要这么走，就再走一次。

level =
    .beginner = 新手
    .casual = 普通
    .strong = 好手
    .expert = 高手
    .auto = 随我的成绩调整（现在是{ $level }）
