shown = 可以这样出：{ $moves }。
missed = 这样达不到目标。{ $hint }
off-line = 这样出也合规则，不过这一局讲的是另一种出法：{ $move }。
your-move = 该你了：{ $move }。
not-that = 不对，你答的是 { $given }。
not-in-hand = 答案要从手里的牌选，手里没有“{ $text }”。
answer = 答案：{ $answer }
helped = 看了提示或答案，不算自己做出来的。改天再自己做一遍吧。
again = 再按一次：{ $label }。要输入牌就接着打。

pick =
    .seats = 点击座位，或输入座位号（你是 0），再按回车。
    .cards = 提起要选的牌，再按回车。
    .number = 输入数字：{ $number }

finished = 学完了：{ $title }
unfinished = 还有 { $count } 道练习跳过了。做完或看过答案，这一课才算学完。
with-help = 有 { $count } 道是看了提示或答案的。改天自己做出来，这一课才打 ✓。
quiz = ›测一测这一课
next = 下一课：{ $title }。
last = 这门课到这里就学完了，上桌打一场吧！
to-table = 上桌练习
to-page = 看课文
go-back = 回去做
previous = 上一步
skip = 跳过
