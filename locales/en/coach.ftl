# The review and the analysis board. $exact is "true" for a proved figure and "false" for an estimate.

## Both screens

coach-previous = Previous move
coach-next = Next move
value-proved-level = With best play it is a draw.
value-proved-ahead =
    With best play { $who ->
        [you] you win
       *[other] { $name } wins
    }.
value-proved-by =
    With best play { $who ->
        [you] you win
       *[other] { $name } wins
    } by { tell-seeds }.
value-proved-played-out = { value-proved-ahead } Played to the last seed, the lead would be { $count }, but the game stops once a store has more than half.
value-estimated-level = An estimate: about level.
value-estimated-ahead =
    An estimate: { $who ->
        [you] you are
       *[other] { $name } is
    } ahead.
value-estimated-by =
    An estimate: { $who ->
        [you] you are
       *[other] { $name } is
    } about { tell-seeds } ahead.
value-estimated-open = { value-estimated-by } Either side can still win.

## Review

review-nothing = A review needs a finished game of two players, with at least one move.
review-working = Looking through the game…
review-graph = Who is ahead, move by move
review-move = Move { $number }
    .made = Move { $number }, { $name }: pit { $move }
    .acted = Move { $number }, { $name }: { $move }
review-end = The end of the game
review-moments = Key moments
review-praise =
    { $exact ->
        [true] Well played!
       *[false] Looks well played!
    }
review-forced = The only move.
review-best =
    { $exact ->
        [true] A best move.
       *[false] Probably a best move.
    }
review-gaveSeeds =
    { $exact ->
        [true] This gave away seeds. The result stays the same.
       *[false] This probably gave away only seeds.
    }
review-gaveWin =
    { $exact ->
        [true] This let the win slip.
       *[false] This probably let the win slip.
    }
review-gaveGame =
    { $exact ->
        [true] This gave away the game.
       *[false] This probably gave away the game.
    }
review-loss =
    { $exact ->
        [true] It cost { tell-seeds }.
       *[false] It cost about { tell-seeds }.
    }
review-better =
    { $exact ->
        [true] Pit { $pit } was better.
       *[false] Pit { $pit } looks better.
    }
review-better-stop =
    { $exact ->
        [true] Stopping was better.
       *[false] Stopping looks better.
    }
review-better-swap =
    { $exact ->
        [true] Swapping sides was better.
       *[false] Swapping sides looks better.
    }
review-retry = Try again from here
review-show = Show what happens
review-show-short = Show
review-record =
    { $who ->
        [you] Your
       *[other] { $name }’s
    } best moves: { $count } of { $total }.
review-all-exact = Every figure is proved.
review-some-estimated = A dashed line and ≈ mark estimates.
review-all = All moves

## The analysis board

analysis-solitaire = The analysis board is for games of two players. In a solitaire, ask for a hint.
analysis-value = The position
analysis-thinking = Looking deeper…
analysis-play-best = Best move
analysis-best-pit = The best move.
analysis-best-line = Best line
lines-title = Best lines
lines-count = Number of lines
lines-line = Line { $number }
lines-depth = Depth { $depth }
lines-proved = Proved
lines-stop = Stop
lines-go-on = Go on
lines-stopped = Stopped
lines-waiting = Waiting for a turn on the server…
lines-verdict =
    .win = Win
    .draw = Draw
    .loss = Loss
analysis-set-up = Set up
analysis-seeds = Seeds in the ringed pit
analysis-turn = Who moves
analysis-claim = Claimed by
analysis-tuzdyk = Tuzdyk made by
analysis-closed = Closed for this round
analysis-ceded = The opponent’s for this round
analysis-house = The house still stands
analysis-play-from = Play from here
analysis-play-friend = With a friend
analysis-play-computer = Against the computer
analysis-no-mark = Nobody
analysis-total = On the board: { tell-seeds }.
analysis-reset = Usual start
analysis-undo = Undo
analysis-as-on-board = As in the analysis
review-whose = Who played as “{ $name }”? Their mistakes come back as puzzles.
analysis-save-picture = Save the picture
