## The engine

engine-game-over = The game is over. Give a position with a move left to play.
engine-not-solitaire = This hint is for solitaires. Ask for the best move instead.
engine-unknown-level = There is no level “{ $text }”. Choose 1 to 8, or perfect.
engine-cannot-save = Tables cannot be saved in { $folder } ({ $cause }). Play goes on from memory.

## Questions to the engine

api-not-your-pit = This is your opponent’s pit. Choose one of your own.
api-malformed = The request cannot be read: { $cause }
api-question-too-large = The request is too large. The limit is { $max } MB.
api-record-too-large = The file is too large. The limit is { $max } MB.
api-too-many-records = There are too many games. The limit is { $max } at a time.
api-too-many-moves = The game has too many moves. The limit is { $max }.
api-too-long = That is too long to think. The limit is { $max } ms.
api-no-games = No game was found here.
api-unknown-format = There is no such format. The formats are { $known }.
api-comment-past-end = A comment comes after move { $after }, which the game does not have.
api-one-player = This game has only one player, who moves first.
api-too-many-tags = The record has too many tags. The limit is { $max }.
api-wrong-result = The result does not fit this game. Give 1-0, 0-1, 1/2-1/2 or *, as the board shows it.
