## 学习记录的保存。

trouble =
    .not-saving = 进度没有保存：写不了 { $path }（{ $cause }）。你可以接着学，退出前只要文件恢复正常，就会补存。
    .newer = 进度没有保存：{ $path } 是更新的版本存的，原样留着没动。升级以后就能接着用。
    .damaged = 进度文件 { $path } 坏了。它会改名另存，不会被覆盖。
    .kept-aside = 进度文件坏了，已另存为 { $path }。还读得出来的内容都搬进了新文件。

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
