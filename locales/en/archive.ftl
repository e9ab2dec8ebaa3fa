# The archive of imported games, and its table on the analysis board.

archive-title = Archive
archive-empty = Import a file of games from PlayOK, PlayStrategy or Aualé (OGN). You can then search it by player, result and position, and the analysis board shows what was played and how it scored. The archive is kept in this browser.
archive-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Importing

archive-import = Import a file
archive-reading = Reading the file
archive-waiting = Waiting for a turn on the server…
archive-counts = Added: { $added }. Already in the archive: { $known }. Faulty and skipped: { $faulty }.
archive-cancelled = The import was cancelled, and none of it was kept.
archive-faults = Skipped games
archive-remarks = Remarks on the imported games, one of each kind
archive-packed = This file is packed. Unpack it first, and import the games inside.
archive-save-faults = Save the list of faults ({ $count })
archive-imports = Imported files: { $count }
archive-broken-off = This import broke off. Import the file again to finish it.
archive-remove = Remove
archive-remove-named = Remove { $name }
archive-remove-question = Remove the games of “{ $name }” from the archive? Those that are in another imported file stay.
archive-refused = This browser will not let Zerna keep an archive. Allow it to store site data, or leave the private window.
archive-full = The browser’s storage is full. Remove an import or free some disk space, and import the file again.
archive-changed = The archive was changed in another tab. Import the file again to finish.
archive-unreadable = The file can no longer be read: it may have been moved or changed. Choose it again.
archive-no-game = This game is not in this browser’s archive.

## Searching

archive-player = Player
archive-opponent = Opponent
archive-side = The player’s side
    .any = Either
    .south = First player
    .north = Second player
archive-result = Result
    .any = Any
    .won = The player won
    .lost = The player lost
    .south = 1–0
    .draw = Draw
    .north = 0–1
    .none = No result
archive-any-game = All games
archive-position = Position
    .how = Paste a position or a FEN
    .first = Choose a game first
archive-on-board = Explore on the board
archive-totals = First player won: { $south }. Drawn: { $draw }. Second player won: { $north }.

## The moves that were played in a position. Results and score are those of the player who made the move.

archive-played = Moves played from here
archive-move = Move
archive-games = Games
archive-results = Won, drawn, lost
archive-score = Score
archive-tally = Won: { $won }. Drawn: { $drawn }. Lost: { $lost }.
archive-one-player = One player’s games
