## 测验的界面。题目本身在 ask.ftl 和课文里。

practice = 练习
exam = 考试
review = 复习
result = 成绩
miss = 再看错题

game = 游戏
lesson = 哪一课
mixed = 几种混着考
all-lessons = 全部
start-practice = 练习：答一题，讲一题
start-exam = 考试：答完再给分
resume-exam = 接着考：第 { $number } 题，共 { $total } 题
restart-exam = 放弃这场，重新考
no-questions = 这部分还没有题。

about =
    .lesson = 就这一课的规则问几道题。
    .mixed = 学过的都会问到，不熟的多问一些。要是才刚开始学，就从每种游戏的开头问起。
    .course =
        考试会问到这个游戏的每一条规则，考到 { $mark } 分就可以免修它的课。{ $sat ->
            [yes] 你目前最高 { $best } 分。
           *[no] {""}
        }

unsure = 不知道
right = 答对了。
wrong = 不对。
not-known = 答案是这样的。
leave-exam = 考试已保存，以后可以接着考。

score = { $total } 题答对 { $right } 题，{ $mark } 分
passed = 及格了。
failed = 这次没过，要 { $mark } 分才及格。
may-skip = 这个游戏的课可以免修了。以后想看，随时还能看。
skip = 免修剩下的 { $count } 课
skipped = 这些课都记作学完了。
practise-misses = 专练答错的规则
misses-return = 左边是答错的题，每题都有讲解。这些规则会换一副牌，在“今日”里再问你。
no-misses = 全对。等到该复习的时候，这些规则会出现在“今日”里。
look-again = 按回车再看这道题，还有你的答案和相关的课。

help =
    .choose = 用方向键选游戏，或者其中的一课。多数题目是现发牌、现出题，做不完。
    .question =
        每题只答一次。选择题按编号，选座位按座位号，选牌按空格，问数目的直接打数字，最后按回车。用鼠标也行。
        没把握就说不知道，这条规则会早点再问你。每答一题都会马上保存。
    .result = 选中一道错题可以看讲解，按回车回到牌桌上再看一遍。
