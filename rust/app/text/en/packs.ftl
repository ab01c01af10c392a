## Packs and their levels

packs = Level packs
untitled-pack = Untitled pack
pack-progress = { $solved } of { $count } solved
level-number = Level { $number }
level-of-pack = { $pack } · { $number } of { $count }
level-untouched = { $number }, { $title }
level-begun = { $number }, { $title }, begun
level-helped = { $number }, { $title }, solved with help
level-solved = { $number }, { $title }, solved
level-unplayable = { $number }, { $title }, can’t be played

## Getting about

previous = Previous
next = Next
first = First
last = Last
next-level = Next level
go-to = Go to level
go = Go
level-range = Number, from 1 to { $count }
no-such-level = Type a number from 1 to { $count }.
finish-pack = Finish
pack-finished = Pack complete!
pack-finished-text = You have solved every level of { $pack }.
solved-here = In this pack
solved-in-all = In all packs
next-pack = Next pack
