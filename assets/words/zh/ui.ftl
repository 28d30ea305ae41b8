## Words that several screens share.

too-small = 窗口现在是 { $width }×{ $height }，牌桌至少要 80×24。请把窗口拉大，或把字号调小。进度都还在。
lesson-link = ›{ $title }
choose-first = 先按编号，或者用 ↑↓ 选一项。
pick-first = 先选好再按回车：可以直接输入，用鼠标点，或者按 ← →。
legal = 可以出：
setting = { $name }：{ $value }

key =
    .enter = 回车
    .space = 空格

do =
    .back = 返回
    .language = English
    .glossary = 名词
    .rules = 规则
    .help = 帮助
    .settings = 设置
    .quit = 退出
    .scroll-up = 往上翻
    .scroll-down = 往下翻
    .links = 打开链接
    .play = 出牌
    .choose = 确定
    .answer = 回答
    .cursor = 选牌
    .cursor-seat = 选座位
    .cursor-left = 往左选
    .pick = 提起
    .pick-seat = 选中
    .lift = 提起，或换一排
    .step = 下一步
    .step-back = 退一步
    .why = 为什么
    .faster = 电脑出快些
    .slower = 电脑出慢些
    .onward = 继续
    .retry = 重来
    .hint = 提示
    .moves = 能出什么
    .show-me = 看答案
    .undo = 悔牌
    .next-option = 下一项
    .last-option = 上一项
    .change = 更改
    .change-back = 改回去

role =
    .you = 你
    .partner = 同伙
    .rival = 对手
    .holds = 有
    .took = 收

## A joker as a chip, and the two rows of its face.

chip =
    .joker = 飞牌
    .lj = 小王
    .bj = 大王

face =
    .joker = 飞/牌
    .lj = 小/王
    .bj = 大/王
