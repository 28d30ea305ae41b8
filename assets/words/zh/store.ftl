## 学习记录的保存。

trouble =
    .not-saving = 进度没有保存：写不了 { $path }（{ $cause }）。你可以接着学，文件一恢复正常就会补存。
    .newer = 进度没有保存：{ $path } 是更新的版本存的，原样留着没动。升级以后就能接着用。
    .damaged = 进度文件 { $path } 坏了。它会改名另存，不会被覆盖。
    .kept-aside = 进度文件坏了，已另存为 { $path }。还读得出来的内容都搬进了新文件。

standing = ✗ 进度存不上
saved-again = 又能保存了，刚才的进度都已补存。

quit =
    .title = 还没存上，要退出吗？
    .help = 进度文件现在写不了。不退出的话，每隔几秒会自动再试一次。
    .lost = 现在退出，存不上以后做的这些就丢了。
    .kept = 没存上的内容先记在临时文件里，只要那个文件还在，下次启动就会补存。
    .stay = 先不退，接着试
    .go = 仍然退出

other =
    .match = 接着打另一个窗口的那场（第 { $deal } 局，已走 { $moves } 步）
    .sheet = 另一张记分表
    .deal = 另一局记到一半的牌
    .moves = { $game }，已记 { $moves } 步。
    .about = 同时开过两个窗口，两边记的都留着。选这一项就能接着记。
    .delete = 删除
    .sure = 确定删除吗？删了就找不回来。最近用的那一份不受影响。

profile =
    .empty = 请输入名字。
    .long = 名字最多 { $limit } 个字。
    .taken = 已经有人叫“{ $name }”了。
    .in-use = 先换成别人，才能删除这位学员。

transfer =
    .exists = { $path } 已经存在，没有覆盖。请换个文件名。
    .unwritable = 写不了 { $path }：{ $cause }。
    .unreadable = 读不了 { $path }：{ $cause }。
    .large = { $path } 超过 { $limit } MB，不会是导出的学习进度。
    .foreign = { $path } 不是本程序导出的完整进度文件。
    .newer = { $path } 是更新的版本导出的，升级以后才能导入。
    .damaged = { $path } 里“{ $table }”这部分坏了，什么也没有导入。
