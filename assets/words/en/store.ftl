## The learner's store.

trouble =
    .not-saving = Your progress is not being saved: { $path } cannot be written ({ $cause }). You can carry on, and it will be saved if the file comes right before you quit.
    .newer = Your progress is not being saved: { $path } belongs to a newer version of the tutor, and has been left as it is. Upgrade the tutor to use it.
    .damaged = The progress file { $path } is damaged. It will be kept aside under another name, not overwritten.
    .kept-aside = The progress file was damaged, and has been kept aside as { $path }. Whatever could still be read is in a new file.

profile =
    .empty = Type a name.
    .long = A name can have at most { $limit } characters.
    .taken = There is already a learner called { $name }.
    .in-use = Switch to another learner before deleting this one.

transfer =
    .exists = { $path } already exists, and has not been overwritten. Choose another name.
    .unwritable = { $path } cannot be written: { $cause }.
    .unreadable = { $path } cannot be read: { $cause }.
    .large = { $path } is larger than { $limit } MB, so it is not a learner's exported progress.
    .foreign = { $path } is not a whole file of progress exported by this tutor.
    .newer = { $path } was exported by a newer version of the tutor. Upgrade to import it.
    .damaged = { $path } is damaged, under "{ $table }". Nothing was imported.
