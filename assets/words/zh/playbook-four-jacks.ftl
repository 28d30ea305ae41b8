unload = 见缝送 J
    .maxim = J 收不了牌，就马上送走。
    .when = 你的 J 收不了这一轮
    .play = 出 J
    .why = 它算到别人头上。
    .here = 眼下收牌的是 { $best }。

duck = 贴着躲
    .maxim = 躲得过的牌里，出最小的。
    .when = 你有收不了这一轮的牌
    .play = 出其中最小的
    .why = 大牌留着以后躲。
    .here = 眼下收牌的是 { $best }。

high = 往大里出
    .maxim = 出大牌，等别人收。
    .when = 其余时候
    .play = 出最大的牌
    .why = 大牌最不容易收牌。
    .here = 这一轮可能归你。
