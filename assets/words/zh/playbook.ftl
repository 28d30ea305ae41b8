## The card that lists a game's principles.

title = 口诀
order = 从上往下看，哪条先对得上就照哪条打。
when = 何时：{ $text }
play = 打法：{ $text }
why = 道理：{ $text }

worth =
    .gain = 实测：这一条每改变一次走法，平均多得 { $gain }（±{ $error }）。
    .unclear = 实测：这一条的得失太小，测不出来。
    .loss = 实测：这一条每改变一次走法，平均少得 { $gain }（±{ $error }）。

do =
    .drill = 练这一条
    .games = 换游戏

help =
    一页看完一个游戏的口诀。从上往下看，哪条先对得上就照哪条打；提示里说的“例外”，就是教练算出来不该照它打的时候。
    选中一条，下面写着什么时候用、怎么打、为什么，还有实测值多少：同样的牌，照这一条打和没有这一条各打一遍，比较结果。
    按回车专练这一条，按 ← → 换游戏。在牌桌上按 / 打开，会停在上一次提示说的那一条。

drills =
    .heading = { $number }/{ $length } { $name }
    .few = 专练「{ $name }」的题只有 { $count } 道，其余用这个游戏的别的题补上。
    .none = 还没有专练「{ $name }」的题，先做这个游戏的别的题。
    .unrated = 专练一条口诀，不计等级分。
