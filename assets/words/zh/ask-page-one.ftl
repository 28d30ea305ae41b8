## 自动出的第一张题。

call =
    .ask = 你正要出 { $cards }。喊不喊“第一张”？
    .why = 你手里有两张牌，出倒数第二张时就得喊。
    .early = 不喊，还早
    .early-not = 手里还有三张以上，才算太早。
    .now = 这就得喊了
    .now-not = 只有手里正好两张、出其中一张时才喊。
    .late = 不用再喊了
    .late-not = 只有出最后一张时才不用再喊。

penalty =
    .told = 旁边已经放着 { $aside } 张出过的牌。你出 { $cards }，忘了喊。
    .ask = 受罚以后你手里有几张牌？
    .own = 刚出的那张要收回来，手里剩的那张也还在。
    .trick = 这一轮桌上的牌也要收。
    .aside = 放在旁边的那一堆也要收。
    .forgets = { $seat }出 { $cards }，只剩一张了，却没有喊。
    .no-winner = 这一轮的牌都被罚着收走了，谁出的台牌、谁的牌大都不再算数。

stock =
    .ask =
        你跟不上，贮存牌抽完了，旁边{ $aside ->
            [0] 也没有出过的牌
           *[other] 放着 { $aside } 张出过的牌
        }。怎么办？
    .reshuffled = 重洗一叠贮存牌
    .reshuffled-not = 新的贮存牌只能用放在旁边的牌来洗，现在一张也没有。
    .dry = 这一局不分胜负
    .dry-not = 旁边也没有牌可洗，才不分胜负。
    .passes = 这一轮你先不出
    .passes-not = 这个游戏里不能不出。
    .throws = 随便出一张别的
    .throws-not = 这个游戏里不能垫别的花色。

out =
    .ask = 你出 { $cards }。这一局你赢了吗？
    .ask-called = 你出 { $cards }，喊了“第一张”。这一局你赢了吗？
    .wins = 赢了，马上结束
    .wins-not = 喊只是提醒别人，你还有一张牌没出。
    .if-highest = 这张最大才算赢
    .if-highest-not = 谁先出完谁赢，不看这一轮谁的牌大。
    .not-yet = 没有，还得再打
    .not-yet-not = 这是你的最后一张，这一轮不必打完。
