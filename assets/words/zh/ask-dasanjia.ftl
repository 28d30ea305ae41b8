## 自动出的打三家题。

told =
    .to-beat = 桌上要管的是 { $cards }。
    .unbeaten = { $seat }出了 { $cards }，接下来别人都不要。
    .out-unbeaten = { $seat }用 { $cards } 出完了，接下来别人都不要。
    .goes-out = { $seat }出最后一张 { $cards }，走了。
    .paid = { $seat }进贡 { $cards }。
    .none = { $seat }没贡。
    .next-deal = 上一局打成了这样，新的一局发完了牌。

partners =
    .ask = 从你起顺时针依次是 1号到 5号。{ $seat }的同伙是谁？
    .why = 两伙人隔一个坐一个，所以 { $seat }的同伙是 { $side }。
    .beside = 左右挨着坐的都是对手。
    .across = 六个人一桌，正对面坐的是对手。

ranks =
    .ask = 下面哪一手管得上 { $cards }？
    .why = 从大到小是大王、小王、3、2、A、K，一直到 4。

beat =
    .ask = 把手里能用来管它的牌都选出来。

lead =
    .not-next = 先出不是轮流的，要靠赢。
    .not-last = { $seat }只是最后一个说不要的，不要赢不了这一轮。
    .not-opener = 这一轮是 { $seat }先出的，可是已经被管上了。

passes =
    .ask = { $seat }刚出了 { $cards }。要连着几个人不要，这一轮才结束？
    .why = 其他还有牌的人都得不要：{ $seats }，共 { $count } 个。
    .out = 出完的人不再轮到，不用说不要。
    .again = 这一轮先前不要过的人还会再轮到，得再说一次不要。
    .owner = 出这手牌的人自己不用说不要。

inherit =
    .not-out = { $seat }已经没有牌了，不能先出。
    .not-next = 从出完的人往下数，{ $seat }前面还有别人有牌。接风不看是哪一伙。
    .not-partner = 按这条可选规则，由后面第一个还有牌的同伙接风，不是 { $seat }。

wild =
    .ask = 你先出 { $cards }，这算什么？
    .counts-as = 算 { $count } 张 { $rank }
    .no-set = 不成一手
    .not-highest = “会”跟着被配的牌走，整手牌按最小的一张算。
    .is-set = 王、3、2 可以配任何一种点数，所以能一起出。

title =
    .ask = 这叫什么？
    .first = 大贡
    .first-not = 大贡是第一个出完的，可是已经有人先出完了。
    .second = 二贡
    .second-not = 二贡是紧跟着大贡出完的。数数已经走了几个人。
    .third = 三贡
    .third-not = 前三个出完的是一伙，打成了三家，才有三贡。
    .later = 没名号
    .later-not = 前两个出完的总有名号；打成三家时，第三个也有。

headwind =
    .ask = 这时谁是顶风？
    .out = { $seat }已经出完了，还有牌的人才会是顶风。
    .other-side = { $seat }在 { $first }左边最近，那是背风。右边要逆时针数。
    .further = 从 { $first }往右数，{ $seat }前面还有别人有牌。

tailwind =
    .ask = 这时谁是背风？
    .out = { $seat }已经出完了，还有牌的人才会是背风。
    .other-side = { $seat }在 { $first }右边最近，那是顶风。左边要顺时针数。
    .further = 从 { $first }往左数，{ $seat }前面还有别人有牌。

mark =
    .ask = 把要上条的人都选出来。
    .out = { $seat }把牌出完了，不上条。
    .tailwind = { $seat }最后是背风，背风不上条。
    .rival = { $seat }最后是背风，不上条。顶风就算和大贡是一伙，也躲不掉。
    .both = 最后两个人都要进贡，可是只有顶风上条。
    .swept = 这一局打成了三家，上条的不止一个人。

match =
    .ask = 这一场怎么样了？
    .why = 有一个人满五条，这一场就结束，他那一伙输。
    .goes-on = 还要接着打
    .goes-on-not = 这是顶风的第五条，这一场到此结束。
    .won = 你这伙赢了
    .won-not = 对方有人上了第五条，你们才赢。各人的条不加在一起算。
    .lost = 你这伙输了
    .lost-not = 你或者同伙上了第五条，你们才输。各人的条不加在一起算。

ting =
    .ask = { $partner }眼看要上第五条。谁可以挺条？
    .right = { $seat }是 { $partner }右侧的同伙。挺条的是左侧的，往下隔一个座位。
    .rival = { $seat }是对方的人。只有同伙才能挺条。

dealing =
    .ask = 这一局打成了这样。下一局先给谁发牌？
    .first = 大贡得的是最大的贡牌，不是先拿牌。
    .unmarked = 这一局上条的不是 { $seat }。

smash =
    .ask = 一场的第一局，先给 { $first }发牌。{ $big }抓到大王，{ $little }抓到小王。谁先出？
    .not-big = 大王是挨砸的，先出的是抓到小王的人。
    .not-first = 先拿牌不等于先出牌。

owes =
    .ask = 这一局打成了这样。把下一局该进贡的人都选出来。
    .out = { $seat }出完了，不用进贡。
    .more = 最后还有牌的人都该进贡，不止一个。

pay =
    .pick = 你该进贡，刚抓到这手牌。选出你要进的那一张。
    .ask = 你该进贡，刚抓到这些牌。你进什么？
    .card = 进贡一张 { $cards }
    .nothing = 一张也不进
    .not-tribute = { $cards } 不是贡牌。只有王、3、2 才用来进贡。
    .lower = { $cards } 是贡牌，可是必须进最大的。从大到小是大王、小王、3、2。
    .must = { $cards } 是贡牌，就算只有这一张也得进。

eat =
    .ask = { $payer }进的 { $cards } 归谁吃？
    .nothing = { $seat }吃不到。贡牌从大到小，按出完的先后分，分完为止。

give =
    .ask = 把你可以还回去的牌都选出来。

first-lead =
    .ask-leader = 第一轮谁先出？
    .ask-seat = 由谁来指定先出的人？
    .out = { $seat }上一局出完了。先出的人要从该进贡的人里定。
    .lower = { $seat }该进贡，可是算最大的那张不是 { $seat }进的。
    .further = 谁都没贡。从大贡往右数，另一个该进贡的人在 { $seat }前面。
