## Importing

open-file = Open file
paste = Paste
import = Import
import-reading = Looking for levels…
import-storing = Importing…
import-found = { $count ->
    [one] 1 level found
    *[other] { $count } levels found
    }
import-level = { $number }. { $title }
import-unplayable = { $count ->
    [one] 1 level can’t be played. It is kept, and can be mended in the editor.
    *[other] { $count } levels can’t be played. They keep their numbers, and can be mended in the editor.
    }
import-updates = Updates “{ $pack }” and keeps your progress.
import-single = It will be kept in “{ $pack }”.
import-done = { $count ->
    [one] Imported 1 level
    *[other] Imported { $count } levels
    }
import-updated = { $count ->
    [one] Updated 1 level
    *[other] Updated { $count } levels
    }
single-levels = Single levels
add-to-pack = Add to a pack
import-encoding = Encoding
import-encoding-detail = Try another if the titles look wrong.
encoding-unicode = Unicode ({ $name })
encoding-simplified = Simplified Chinese ({ $name })
encoding-traditional = Traditional Chinese ({ $name })
encoding-japanese = Japanese ({ $name })
encoding-korean = Korean ({ $name })
encoding-western = Western ({ $name })
encoding-central = Central European ({ $name })
encoding-cyrillic = Cyrillic ({ $name })
encoding-unknown = There is no encoding called “{ $name }”.

## What is refused, or left out

file-empty = There is nothing in it. A level is three or more rows like #@$.# (# wall, @ worker, $ box, . goal).
file-no-level = No level was found. A level is three or more rows like #@$.# (# wall, @ worker, $ box, . goal).
file-no-moves = No moves or level were found. Moves are the letters l, u, r and d, and a level is rows like #@$.#.
file-too-large = It is too large: the limit is { $most } MB after unpacking.
file-too-many-levels = It has too many levels: the limit is { $most } a file.
file-board-too-large = A board is too large: the limit is { $most } by { $most } cells.
file-too-deep = Brackets nest too deep: the limit is { $most }.
file-too-many-moves = There are too many moves: the limit is { $most } a game.
file-damaged = The archive is damaged or cut short.
file-unsupported = The archive has a password or an unusual compression, so unpack it first.
file-moves-left-out = Moves of level { $number } are left out. { $reason }
file-member-left-out = “{ $name }” is left out. { $reason }
file-cut-short = The file is damaged or cut short after level { $number }.

## Pasted moves

paste-moves = Paste moves or a level
paste-played = { $count ->
    [one] Played 1 pasted move
    *[other] Played { $count } pasted moves
    }
paste-blocked = These moves don’t fit this level: move { $number } of { $count } is blocked.

## Exporting

share = Copy or share
share-text = Send text
share-file = Send file
save-file = Save
export-what = What to share
export-level = The level
export-game = Moves so far ({ $count })
export-with-level = Include the level
export-format = Format
export-sok = Titles, authors, notes and solutions
export-xsb = Titles, authors and notes, with no solutions
export-slc = XML, with titles and authors
export-mine = Include my solutions
export-given = Include the solutions it came with
export-writing = Writing the pack…
export-too-long = That is too long to pass on as text, so send or save it as a file.
