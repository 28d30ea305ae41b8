discard = 缺门甩大牌
    .maxim = 跟不上花色，就甩最大的牌。
    .when = 你没有台牌的花色
    .play = 出最大的牌
    .why = 甩的牌收不了这一轮。
    .here = 你没有{ $suit }。

duck = 贴着躲
    .maxim = 躲得过的牌里，出最大的。
    .when = 你有收不了这一轮的牌
    .play = 出其中最大的
    .why = 小牌留着以后躲。
    .here = 桌上最大的是 { $best }。

low = 往小里出
    .maxim = 出小牌，等别人压。
    .when = 其余时候
    .play = 出最小的牌
    .why = 小牌最容易被人压住。
    .here = 这一轮可能归你。
