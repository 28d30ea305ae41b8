## A message with an .idea is a tactic, and its value is the tactic's name.

holding = { $count } 张{ $suit }，共 { $points } 点
other-holding = { $other_count } 张{ $other_suit }，共 { $other_points } 点

cue =
    .last = { $seat }摊牌了，这是你最后一次机会。你的牌现在算 { $total } 点，还能变成多少？
    .made = 你的牌已经有 { $total } 点。还能不能更大？别人追得有多快？
    .short = 你的牌有 { $total } 点，这一桌要 { $least } 点才能摊牌。还差哪几张？
    .must-swap = 你的牌已经有 { $total } 点，可是非换不可。每种换法各剩多少点？
    .building = 你最有希望的是 { holding }。按花色看一遍场牌，再想想别人都拿过什么。

stop = 凑成 51
    .idea = 一到 51 点，这局当场就赢了。
    .play = 这样正好 51 点，立刻喊停，这局就赢了。
    .edge = { $this } 正好 51 点，这局当场就赢了。

complete = 凑齐一门
    .idea = 五张同一花色才算分。
    .play = 这样五张{ $suit }就齐了，从 0 点变成 { $total } 点。
    .edge = { $this }，五张{ $suit }就齐了，有 { $total } 点；{ $that }，是 { $other_total } 点。

raise = 换大
    .idea = 花色齐了以后，把小牌换成大牌。
    .play = 这样你的牌从 { $now } 点涨到 { $total } 点。
    .edge = { $this }，你的牌是 { $total } 点；{ $that }，是 { $other_total } 点。

collect = 攒花色
    .idea = 朝着同一花色的五张大牌去换。
    .play = 这样你就有 { holding }。
    .joker = { $this }，飞牌在你手里，配哪门都行，最多算 11 点；{ $that } 就没有它。
    .edge = { $this }，你有 { holding }；{ $that }，是 { other-holding }。
    .not-sweep = { $this }，稳稳就有 { holding }；流掉是拿它去赌五张没见过的牌。

deny = 卡别人
    .idea = 留意别人拿过什么，不让他凑齐那一门。
    .play = { $seat }手里明摆着有 { $known }，你拿走 { $cards }，他就拿不到了。
    .edge = { $that }，会把 { $cards } 留在场上，而 { $seat }手里明摆着有 { $known }。
    .joker = { $that }，会把飞牌留在场上，谁拿去都用得上。
    .higher = { $that }，留在场上的是 { $other } 而不是 { $cards }，别人能多拿几点。

wait = 等一等
    .idea = 非换不可又没有好牌时，保住已经攒下的。
    .play = 这样你手里是 { holding }。
    .last = 这样花色还是不齐，只能算 0 点。

give-way = 退一步
    .idea = 不能不换，好牌有时也得动。
    .lower = 这样花色还是齐的，原来 { $now } 点，换完 { $total } 点。
    .broken = 这样 { $now } 点的牌就拆了，剩下 { holding }。

sweep = 流掉
    .idea = 场牌不好就全部换新，再从新的五张里挑。
    .none = 你有 { holding }，场上没有一张配得上。
    .some = 你有 { holding }，场上配得上的是 { $offered }，流掉就不要了。
    .made = 新的五张也许能让 { $now } 点再涨，不过流掉以后非换不可，哪怕要拆花色。
    .edge = { $that }，也不过是 { other-holding }。流掉以后照样能换，而且是从五张新牌里挑。

call = 摊牌
    .idea = 领先时就收手。别人各有最后一次机会，有人超过你，这局你就输了，还记 0 分。
    .play = 拿 { $now } 点摊牌，其余 { $others } 家各自只能再换一次。
    .beaten = 拿 { $now } 点摊牌多半要输：{ $seat }手里明摆着是 { $best } 点。
    .early = { $now } 点离 51 还差 { $short } 点，摊牌后被人超过，这局就输了，想再换也没机会。
    .now = 拿 { $now } 点摊牌，别人只能再换一次；接着打，就给了他们追上来的时间。
    .not-sweep = 摊牌能保住 { $now } 点；流掉以后非换不可，哪怕要拆花色。

stand = 不换
    .idea = 最后一次机会可以放弃，保持原样。
    .made = 放弃，就保住 { $now } 点。
    .mixed = 放弃的话花色不齐，只能算 0 点。

doing =
    .swap = 用 { $given } 换 { $cards }
    .all = 五张全换
    .call = 摊牌
    .pass = 放弃
