## A message with an .idea is a tactic, and its value is the tactic's name.

rank = { $card }
left = { $left } 张牌
set =
    { $size ->
        [1] 单张
        [2] 对子
        [3] 三同张
       *[4] 四同张
    }
threat =
    .cards =
        外面的 { $out } 张牌{ $higher ->
            [0] 没有一张
           *[other] 有 { $higher } 张
        }管得上 { $cards }
    .sets =
        { $wild ->
            [yes] 算上配牌，
           *[no] {""}
        }{ $higher ->
            [0] 外面凑不出比 { $cards } 大的{ set }
           *[other] 外面可能管上 { $cards } 的{ set }有 { $higher } 种（{ $ranks }）
        }
unless-wild =
    { $wild ->
        [yes] 、不配牌
       *[no] {""}
    }
lower =
    外面的 { $out } 张牌{ $lower ->
        [0] 没有一张比它小
       *[other] 有 { $lower } 张比它小
    }
few =
    { $few ->
        [0] 一张也没有
       *[other] 有 { $few } 张
    }
many = 有 { $many } 张
answer =
    { $last ->
        [yes] 管上 { $low } 走掉
       *[no] 管上 { $low }
    }
gap =
    .cards = 他可能有的 { $possible } 张牌里，管得上 { $low } 的{ many }，管得上 { $high } 的{ few }。
    .ranks =
        { $known ->
            [yes] 他手里
           *[no] 他要是有
        } { $ranks } 的{ set }{ $known ->
            [yes] {""}
           *[no] ，就
        }能{ answer }，却管不上 { $high }。

doing =
    .pass = 选择不要
    .play = 出 { $cards }

side =
    .partner = 同伙
    .opponent = 对方

cue =
    .give-partner = 这张牌是还给同伙 { $seat }的。挪哪一张过去，对你们这伙最有利？
    .give-opponent = 这张牌是还给对方 { $seat }的。少了哪一张你最不心疼？
    .name = 谁先出，谁就能白走一手小牌。你最小的是 { $cards }。谁更需要先出？
    .ting = 同伙 { $seat }已经 { $marks } 条，你是 { $own } 条。下一条落在谁头上损失小？
    .headwind = 你是顶风，最多再走 { $more } 家这局就结束，而你还有 { $plays } 手牌。怎么走？你走了，顶风又是谁？
    .short-next = 下家 { $seat }是对方，只剩 { left }。每种走法各会放过去什么牌？
    .short-opponent = 对方 { $seat }只剩 { left }了。每种走法各会放过去什么牌？
    .short-partner = 同伙 { $seat }只剩 { left }了。顾他还是顾自己，掂量一下。
    .top-partner = { $top } 是同伙 { $owner }出的。管上它，你自己得到什么，你们这伙又损失什么？
    .top-opponent = { $top } 是对方 { $owner }出的。管它要花掉什么牌？管完手里还剩什么？
    .lead = 你的牌要 { $plays } 手才出得完，下家 { $seat }还有 { left }。你哪一手以后最难出？

forced = 没得选
    .idea = 按规则只有一种走法。
    .pass = { $owner }出的是 { $top }，你没有更大的{ set }。
    .play = 轮到你先出，能出的只有 { $cards }。

give = 还牌
    .idea = 既要看这张牌到了别人手里有多大用，也要看自己剩下的牌整不整。
    .lowest = { $cards } 是你最小的单张，还给的是{ $side } { $seat }。
    .loose = { $cards } 在你手里是单张，还给的是{ $side } { $seat }。
    .from-set = { $cards } 是从 { $set } 里拆出来的，还给的是{ $side } { $seat }。
    .keeps-set = 还 { $other } 就拆了 { $set }，那本来一手就能走。
    .weaker = 不还 { $cards } 而还 { $other }，等于把大的送给对方，小的留给自己。
    .keeps-higher = 还 { $other } 的话，留在你手里的 { $cards } 更小，更难出。
    .stronger = { $seat }是同伙，给他 { $cards } 比给 { $other } 更顶用。

name = 指定先出
    .idea = 先出的人能白走一手小牌，谁最需要就给谁。
    .self = 自己先出，出几张由你定，连 { $cards } 也走得掉。
    .partner = 让 { $seat }白走一手，你跟着出。

ting = 挺条
    .idea = 宁可自己上条，也不让条落到同伙头上。
    .declared = { $seat }已经 { $marks } 条，再上就冒了；你挺下来是第 { $own } 条。
    .stay = 同伙 { $seat }已经 { $marks } 条。只要你手里还有牌，顶风就越不过你，轮不到他。
    .wind = 你出 { $cards } 走了，顶风就是同伙 { $seat }。
    .wind-stays = 同伙 { $seat }已经是顶风。你出 { $cards } 走了，这局离结束又近一家，你也帮不上他了。
    .wind-ends = 同伙 { $seat }还是顶风，你出 { $cards } 一走，这局就结束了，他再没机会逃。

decline = 不挺
    .idea = 条该是谁的就是谁的。
    .declared = { $seat }已经 { $marks } 条，再上这一条就冒了。

go-out = 出完
    .idea = 牌出完了，顶风就轮不到你；头两个走的，下一局还能吃贡。
    .first = 出 { $cards } 你就是大贡，下一局先吃贡；顶风是{ $side } { $seat }。
    .second = 出 { $cards } 你就是二贡，下一局也有份吃贡；顶风是{ $side } { $seat }。
    .out = 出 { $cards } 你就走了，顶风是{ $side } { $seat }。
    .ends = 出 { $cards } 你就走了，这局随即结束，顶风是{ $side } { $seat }。
    .sweep = 两个同伙都走了，你出 { $cards } 就是三贡：打三家，对方各上一条。

escape = 逃顶风
    .idea = 走不掉就要上条，所以快字当头。
    .second = 出 { $cards } 你就是二贡，下一局也有份吃贡；顶风转给{ $side } { $seat }。
    .out = 出 { $cards } 你就走了，顶风转给{ $side } { $seat }。
    .ends = 出 { $cards } 你就走了，这局随即结束，顶风留给{ $side } { $seat }。
    .then-out = 对方谁也管不上 { $cards }，你拿到出牌权再出 { $rest } 就走了。
    .sure = 对方谁也管不上 { $cards }。你是顶风，正需要出牌权来走 { $lowest }。
    .play = 出了 { $cards } 就只剩 { $rest }，再有一手就能逃出顶风。

feed = 送同伙
    .idea = 照着同伙接得上的张数，出小的。
    .play = 同伙 { $seat }只剩 { left }，你出 { $cards }，他正好有机会接上走掉。
    .cards = 同伙 { $seat }还有 { left }。{ gap.cards }
    .ranks = 同伙 { $seat }还有 { left }。{ gap.ranks }

kang = 扛牌
    .idea = 不出最小的，出大一些，让对方垫不进牌。
    .cards = 对方 { $seat }还有 { left }。{ gap.cards }
    .ranks = 对方 { $seat }还有 { left }。{ gap.ranks }

kang-lead = 先出时扛牌
    .idea = 最小的先留着，从大一些的出起，让对方垫不进牌。
    .cards = { kang.cards }
    .ranks = { kang.ranks }

outsize = 卡张数
    .idea = 管牌必须张数相同，先数数对方还剩几张。
    .play = 下家 { $seat }只剩 { left }，接不了 { $cards }。
    .denies = 对方 { $seat }只剩 { left }：出 { $other } 他可能接上就走，出 { $cards } 他一手走不了。

control = 抢出牌权
    .idea = 出对方管不上的牌，下一轮由你先出。
    .sure = 对方谁也管不上 { $cards }，你拿到出牌权，连 { $lowest } 也走得掉。
    .then-out = { escape.then-out }

dian = 垫牌
    .idea = 趁桌上的牌还小，把小牌顺进去。
    .play = 不拆牌{ unless-wild }就能管上的，数 { $cards } 最小。
    .edge = { $cards } 能垫出去的机会不多：{ lower }。{ $that }，它就还压在手里。

guo = 过牌
    .idea = 能管也不管，把小牌留给后面的同伙去垫。
    .cards = 同伙 { $seat }还有 { left }，你出 { $high } 就把牌抬高了。{ gap.cards }
    .ranks = 同伙 { $seat }还有 { left }，你出 { $high } 就把牌抬高了。{ gap.ranks }
    .pass = 你不要，同伙面对的还是 { $top }；你出 { $cards } 就把牌抬高了。

yield = 让同伙
    .idea = 别拿牌去管自己人。
    .pass = { $top } 是同伙 { $owner }出的，出 { $cards } 等于拿牌压自己人。

keep = 不拆牌
    .idea = 对子、三同张一手就能走，别轻易拆。
    .pass = 要管 { $top } 就得拆牌，最少也要拆 { $set }。
    .play = 不拆牌{ unless-wild }就能管上的，数 { $cards } 最小，{ $set } 还能整着留下。
    .edge = { $that } 要拆开 { $set }，剩下的 { $remains } 还得再出一手。

hold = 留牌
    .idea = 把牌留到更顶用的时候。
    .pass = 要管 { $owner }的 { $top }，得花掉 { $cards }。
    .edge = { $this }，能留着 { $other } 以后抢出牌权：{ $threat }。
    .higher = { $this }，能留着 { $other } 以后管牌：{ $threat }。
    .wilds = { $that } 要搭上 { $wilds }，留着它还能抢出牌权，或者配别的牌。

wild = 配牌
    .idea = 拿会配上别的牌，凑成更多的张数。
    .play = 用 { $wilds } 当会，{ $cards } 算 { $rank } 的{ set }。

split = 拆牌
    .idea = 眼下拆开用比以后整着出更值，就拆。
    .play = { $cards } 是从 { $set } 里拆出来的，还剩 { $remains }。

shed = 先走小牌
    .idea = 只有自己先出时什么牌都能走，正好走最小的。
    .play = { $cards } 是你最小的牌，{ lower }。
    .edge = { $cards } 不趁自己先出就很难走：{ lower }。{ $that }，它就还压在手里。

beat = 管上
    .idea = 管上去，手里少一手牌，也争一争出牌权。
    .play = 出 { $cards } 暂时是你最大，{ $threat }。
    .short-owner = 对方 { $owner }只剩 { $owner_left } 张牌，{ $top } 没人管，就该他先出了。
    .contest = { $top } 没人管的话，出牌权就归对方 { $owner }。
    .shorter = { $this }，剩下的牌 { $few } 手就能出完；{ $that }，还要 { $many } 手。
    .stronger = { $cards } 更有希望拿到出牌权：{ $threat }；而{ $other_threat }。

lead = 选牌路
    .idea = 出几张、出多大，要照顾手里剩下的牌。
    .play = 出了 { $cards }，剩下的牌还要 { $plays } 手；{ $threat }。
    .guarded = { $cards } 就算被管上，你还有 { $guard } 可以争回来。
