## Games

game-classic = Classic
game-kalah = Kalah
game-avalanche = Avalanche
game-tchuka = Tchuka Ruma
game-mangala = Mangala
game-bestemshe = Bestemshe
game-congkak = Congkak
game-oware = Oware
game-selus = Selus
game-toguz = Toguz Kumalak
game-igisoro = Igisoro

## Options and their values

option-pits = Pits in a row
option-seeds = Seeds in a pit
option-start = Starting row
option-capture = Capture
option-capture-both = The facing seeds and the last seed
option-capture-opposite = Only the facing seeds
option-capture-empty = Even with nothing opposite
option-capture-none = No captures
option-leftovers = Leftover seeds go to
option-leftovers-owner = The owner of the row
option-leftovers-nobody = Nobody
option-leftovers-emptier = The player whose row is empty
option-end = The game ends
option-end-empty-row = As soon as a row is empty
option-end-no-move = When a player has no move
option-majority = More than half the seeds
option-majority-on = Wins at once
option-majority-off = Play goes on
option-relay = Last seed in an occupied pit
option-relay-on = Sow on from that pit
option-relay-off = The move ends
option-target = Seeds needed to win
option-target-off = No target

## Why a game ended. No side is named, since players may have names of their own.

ending-empty-row = A row is empty.
ending-no-move = The player to move has nothing to sow.
ending-cannot-feed = One row is empty, and no move can reach it.
ending-majority = One store holds more than half of the seeds.
ending-target = One store holds the agreed number of seeds.
ending-repetition = The position has come round again.
ending-no-seeds-in-play = There is nothing left to sow.
ending-only-endless-moves = Every move would go on for more than 10,000 laps.
ending-empty-pit = The last seed fell into an empty pit.

## Why a move is illegal

illegal-game-over = The game is over.
illegal-no-such-pit = There is no pit { $pit }. Choose one from 1 to { $pits }.
illegal-empty = This pit is empty.
illegal-single-seed = A single seed cannot be sown. Choose a pit with two or more.
illegal-claimed = This pit is claimed, so it cannot be lifted.
illegal-must-feed = You must feed your opponent: choose a pit that reaches their row.
illegal-endless = This move would go on for more than 10,000 laps. Choose another.
illegal-needs-direction = From pit { $pit } the seeds may go either way. Add f for forwards or r for backwards.
illegal-spare-direction = There is no choice of direction here. Remove the last letter.
