## The engine

engine-game-over = The game is over. Give a position with a move left to play.
engine-not-solitaire = This hint is for solitaires. Ask for the best move instead.
engine-solitaire = A solitaire has no second player to be fair to. Choose a game of two.
engine-together = Both players sow at once here, so there is no exact value. Give a later position, or together=off.
engine-not-kalah = This works only for Kalah and Classic, with no relay or target, and puzzles also for Oware, Toguz Kumalak and Bestemshe. Choose one of them.
engine-unknown-level = There is no level “{ $text }”. Choose 1 to 8, or perfect.
engine-cannot-save = Tables cannot be saved in { $folder } ({ $cause }). Play goes on from memory.
engine-short-of-memory = This device is short of memory. Play goes on, but more of the computer’s moves and judgements are estimates, and are marked so.

## Questions to the engine

api-not-your-pit = This is your opponent’s pit. Choose one of your own.
api-malformed = The request cannot be read: { $cause }
api-question-too-large = The request is too large. The limit is { $max } MB.
api-record-encoding = The file was read as { $encoding }. If the names look wrong, save it as UTF-8.
api-record-too-large = The file is too large. The limit is { $max } MB.
api-game-too-large = the game takes more than 1 MB
api-not-for-two = this is not a game of two players
api-line-count = Ask for 1 to { $max } lines.
api-too-many-records = There are too many games. The limit is { $max } at a time.
api-too-many-games = Too many games are named. The limit is { $max } at a time.
api-too-many-moves = The game has too many moves. The limit is { $max }.
api-too-long = That is too long to think. The limit is { $max } ms.
api-unknown-format = There is no such format. The formats are { $known }.
api-comment-past-end = A comment comes after move { $after }, which the game does not have.
api-one-player = This game has only one player, who moves first.
api-wrong-result = The result does not fit this game. Give 1-0, 0-1, 1/2-1/2 or *, as the board shows it.
api-wrong-holes = Give the seeds of every pit and store. This board has { $holes } in all.
api-wrong-marks = A mark must lie on a pit, and a pit can have only one.
api-wrong-lost-pits = These pits cannot be lost in this game. They are lost one after another from the end of a row, and a closed pit is empty.
api-wrong-house = A house must be in its own place, and have seeds in it.

## The first step of a hint: what to look for

idea-only = There is only one move.
idea-extra-move = You can move again. Which pit does it?
idea-chain = You can move again, and again. Which pit comes first?
idea-capture = You can capture.
idea-extra-then-capture = Move again, then capture.
idea-claim = You can make a pit your own.
idea-threat-met = Your opponent is about to capture. Stop it.
idea-trap = Get ready to capture on your next turn.
idea-starve = Let your opponent run out of seeds.
idea-run-out = Empty your own row, and the game is yours.
idea-win = One move ends the game with a win.
idea-deep = The reason lies deep. Look a few moves ahead.
idea-margin = One move does better than the obvious one.
idea-tuzdyk = You can make a tuzdyk.
idea-end = One move ends the game.
idea-forced-win =
    You can win { $turns ->
        [1] before your next turn
       *[other] within { $turns } turns
    }, whatever the reply.
idea-escape = Careful: the obvious move loses soon.
idea-gain =
    Count what you win and what you give away, { $turns ->
        [1] up to the reply
       *[other] for { $turns } turns each
    }.
idea-equal = No move is better than another here.
idea-together = You both choose at once. Look for a pit that does well whichever your opponent chooses.
idea-lost = Against best play this game is lost. { $idea }

## What a move achieves, in words that fit either player

reason-only = There is no other move.
reason-extra-move = This move earns an extra move.
reason-chain =
    This move begins a chain of { $moves } { $moves ->
        [one] extra move
       *[other] extra moves
    } that wins { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
reason-capture =
    This move captures { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
reason-extra-then-capture =
    This move earns an extra move, which captures { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
reason-claim = This move claims a pit for good.
reason-threat-met =
    This move stops a capture of { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
reason-trap =
    After this move, no reply can stop a capture of at least { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
reason-starve =
    The other row runs dry, and this side collects the { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } left over.
reason-run-out =
    This row runs dry and the game is won: the other side gets nothing for the { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } left over.
reason-win = This move ends the game with a win.
reason-deep = The reason lies deep. This is one way that play may go on.
reason-tuzdyk = This move makes a tuzdyk: every seed that falls there is won.
reason-draw = This move ends the game in a draw.
reason-loss = This move ends the game, which is lost.
reason-threat-reduced =
    This move cuts a capture of { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } down to { $left } at most.
reason-forced-win =
    This move wins { $turns ->
        [1] by the end of the reply
       *[other] within { $turns } turns
    }, against any defence.
reason-escape =
    { $pit ->
        [stop] Stopping
        [swap] Swapping sides
       *[other] Pit { $pit }
    } would let the other side win { $turns ->
        [1] with its reply
       *[other] within { $turns } turns
    }. This move does not.
reason-gain =
    Against the best replies, this move is { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } better than { $pit ->
        [stop] stopping
        [swap] swapping sides
       *[other] pit { $pit }
    } after { $turns ->
        [1] one turn
       *[other] { $turns } turns
    } each.
reason-margin =
    With best play to the last seed, this move is { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } better than { $pit ->
        [stop] stopping
        [swap] swapping sides
       *[other] pit { $pit }
    }.
reason-equal = With best play, every move here leads to the same result.
reason-together = Neither player sees the other’s pit. On average this one does well against the opponent’s best choices.
reason-contrast =
    This is how play may go after { $pit ->
        [stop] stopping
        [swap] swapping sides
       *[other] pit { $pit }
    }.
reason-then-win = { $reason } That wins the game.
reason-then-draw = { $reason } That ends the game in a draw.
reason-then-loss = { $reason } That ends the game, which is lost.
reason-lost = { $reason } Against best play the game is still lost.
