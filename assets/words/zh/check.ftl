## What `tutor check` reports.

at = { $file }:{ $line }: { $cause }

summary = { $course }：{ $lessons } 课，{ $exercises } 道练习，{ $questions } 道问答，{ $tours } 局讲解，{ $faults } 处问题

file =
    .outside = 这是一个指向课程文件夹以外的链接，不予读取。
    .missing = 这不是一个能读的文件。
    .same-id = 除了编号，这一课和 { $other } 同名。学习进度是按名字记的，请给其中一课改名。
    .no-page = 这些牌不属于任何一课：找不到 { $name }.zh.md 或 { $name }.en.md。
    .near-page = 这些牌不属于任何一课：找不到 { $name }.zh.md 或 { $name }.en.md。这个文件是不是该叫 { $near }？
    .misnamed = 文件名不对，所以没有读取。是不是该叫 { $name }？
    .no-lessons = { $path } 里没有课程。课文的文件名应当像 01-pairs.zh.md 或 01-pairs.en.md。

page =
    .untitled = 课文要以标题开头，比如“# 对子”。
    .one-language = 这一页缺少另一种语言的版本。
    .differs = 两种语言从第 { $step } 步起对不上了。练习、问答和“---”分页必须一样多，顺序也一样。
    .unnamed = 代码块要有一个名字，比如 ```{ $kind } first-pair。
    .unused = “{ $name }”应当在课文里正好出现一次。
    .link = 链接“{ $target }”找不到目标。链接要以 lesson:、term:、rules:、course: 或 play: 开头。
    .near-link = 链接“{ $target }”找不到目标。是不是想写“{ $near }”？
    .unmade-link = “{ $text }”只会显示成文字，不是链接。请用半角的括号和冒号写成 [文字](term:名称)；目标里有空格时，两头加上 < 和 >。
    .fence = 没有“{ $written }”这种代码块，它只会显示成文字。是不是想写“{ $near }”？
    .nested = 放在列表或引用里的 { $kind } 代码块只会显示成文字，请顶格写。
    .term = 这个文件夹里没有叫“{ $name }”的课。比如 01-pairs.zh.md，要写成 lesson = "pairs"。

goal =
    .empty = 条件里要有“event”，或者“move”，或者同时有“score”和“seat”。
    .event = 哪个游戏都没有“{ $event }”这个事件。
    .rule = 没有叫“{ $name }”的规则。

exercise =
    .no-move = 学员还没出牌，这道练习就已经有结果了。
    .unpassable = 怎么出都达不到这个目标。
    .no-mistakes = 请在“wrong”里至少列一种常见的错法，以此证明这道练习可能做错。
    .too-large = 要搜索的局面超过了 { $limit } 个。请少用几张牌，或把“within”改小。
    .not-wrong = “{ $moves }”列为错法，其实能达到目标。
    .unreached = 学员走不完“{ $moves }”：走到一半练习就结束了。
    .untried = 学的人根本走不出“{ $move }”这一步。{ $cause }
    .reply = 看不懂“{ $move }”是哪一步。

judged =
    .no-solver = 要让别家按最佳着法应对，得写上“open = true”，写明每一张牌，而且这个游戏要有求解器。
    .too-large = 这个局面太大，当场算不完。请少用几张牌。
    .best-fails = “{ $moves }”已经打出了最好的结果，却没有达到目标。
    .worse-passes = “{ $moves }”达到了目标，可本来还有更好的结果。请把目标改成那个结果。
    .not-a-move = 学员此时走不了“{ $move }”，或者它不是牌谱的写法。
    .unclear = “best”里的几种走法要不相上下，而且明显好过其余的走法。搜索的结果是 { $figures }。

ask =
    .nothing = 这一局的事件里找不到这一项座位、牌或数字。
    .differs = “answer”必须和规则算出的一致，规则的答案是：{ $answer }。
    .not-wrong = “wrong”里有一个其实是正确答案。
    .not-held = 选牌题是从学员手里选，可是答案不全在手里。

question =
    .options = 问答题至少要有一个错误选项，而且两种语言的选项一样多。
    .twice = 正确选项也出现在错误选项里了。

tour =
    .comment = 有一条讲解标着第“{ $number }”步，可是这一局只有 0 到 { $moves } 步。

example =
    .not-shown = 这个例子并没有出现它所说的结果。
    .allowed = 例子说“{ $move }”不能出，其实可以。
