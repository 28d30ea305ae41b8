## The learners on this computer.

unnamed = First learner
numbered = Learner { $number }
kept-in = Everything is kept in { $path }
exported = Saved as { $path }
ok = OK
keep = No, keep it all
erase = Yes, erase it for good

do =
    .add = Add a learner
    .rename = Change name
    .export = Export to a file
    .import = Import from a file
    .reset = Start again from nothing
    .delete = Delete this learner

about =
    .current = { $name } is the one learning now.
    .other = Enter switches to { $name }. Each learner has their own lessons, reviews, matches and settings.
    .add = Gives someone else a fresh start on this computer.
    .rename = Changes the name of { $name }.
    .export = Saves all that { $name } has done as one file, to keep or to take to another computer.
    .import = Adds the learner in an exported file. Nobody here is changed.
    .reset = Erases all that { $name } has done, after asking once more.

ask =
    .add = What is the new learner called?
    .rename = What should { $name } be called?
    .reset = Erase every lesson, answer, rating, match and setting of { $name }? This cannot be undone, so export first if in doubt.
    .delete = Delete { $name }, with every lesson, answer, rating and match? This cannot be undone.

help =
    .list = For a family or a class: each learner's progress is kept apart. The tutor opens with whoever was chosen last. There are no passwords.
    .line = Type, then press Enter. Esc goes back and changes nothing.
    .confirm = Esc goes back and changes nothing.
