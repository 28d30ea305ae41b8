## The learner's store.

trouble =
    .not-saving = Your progress is not being saved: { $path } cannot be written ({ $cause }). You can carry on, and it will be saved when the file comes right.
    .newer = Your progress is not being saved: { $path } belongs to a newer version of the tutor, and has been left as it is. Upgrade the tutor to use it.
    .damaged = The progress file { $path } is damaged. It will be kept aside under another name, not overwritten.
    .kept-aside = The progress file was damaged, and has been kept aside as { $path }. Whatever could still be read is in a new file.

standing = ✗ Not saving
saved-again = Saving works again, and everything has been saved.

quit =
    .title = Quit without saving?
    .help = The progress file cannot be written. If you stay, the tutor tries again every few seconds.
    .lost = If you quit now, what you have done since saving stopped will be lost.
    .kept = Anything unsaved is in a temporary file. The next start will save it, if that file is still there.
    .stay = Stay, and keep trying
    .go = Quit anyway

other =
    .match = Go on with another window's match: deal { $deal }, moves made: { $moves }
    .sheet = Another score sheet
    .deal = Another real deal
    .moves = { $game }. Moves entered: { $moves }.
    .about = The tutor was open in two windows, and each one's work was kept. Choose this to go on with it.
    .delete = Delete
    .sure = Delete this for good? The one that you used last stays.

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
