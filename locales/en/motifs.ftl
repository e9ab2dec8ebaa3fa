# The coach in the language of Oware, Toguz Kumalak and Bestemshe.

## Hints: what to look for

idea-forced-tuzdyk =
    You can make a tuzdyk within { $turns } { $turns ->
        [one] move
       *[other] moves
    }, whatever the reply.
idea-tuzdyk-denied = Your opponent is after a tuzdyk. Deny it.
motif-idea-kroo-sown = A kroo, a pit of 12 or more, goes right round the board. Where does its last seed fall?
motif-idea-kroo-aimed = Get your kroo ready to capture. A kroo is a pit of 12 or more.
motif-idea-kroo-built = Build a kroo: gather 12 seeds or more in one pit.
motif-idea-kroo-kept = Is it time to sow your kroo, the pit of 12 or more?
motif-idea-kroo-foiled = Your opponent’s kroo, a pit of 12 or more, is about to capture. Spoil it.
motif-idea-grand-slam = Remember the grand slam: a capture of all the seeds in a row takes nothing.
motif-idea-feeds = Your opponent’s row is empty, so you must feed it.
motif-idea-starves = Starve your opponent: let their row empty when you cannot feed it.
motif-idea-atsyrau = Play for atsyrau: leave your opponent with nothing to sow.
motif-idea-even-capture = You can capture. Which pit can your last seed make even?
motif-idea-made-even = An odd pit of yours is under attack. Can you make it even?
motif-idea-made-odd = Make an opponent’s pit odd, so that you can attack it.
motif-idea-tuzdyk-threat = Threaten to make a tuzdyk.
motif-idea-threat = Threaten a capture.
motif-idea-safe = Leave your opponent nothing to capture.
motif-idea-covers = Pits of one or two seeds are weak. Have fewer of them.
motif-idea-tempo = Count the moves in hand: those that give the other side no seed. Whoever runs out first must give seeds away.

## Reasons. They speak of “this move”, so they fit either player.

reason-forced-tuzdyk =
    This move makes sure of a tuzdyk within { $turns } { $turns ->
        [one] move
       *[other] moves
    }, against any defence.
reason-tuzdyk-denied =
    After pit { $pit } the other side { $turns ->
        [1] can make a tuzdyk at once. This move denies it
       *[other] can force a tuzdyk within { $turns } moves. After this move it cannot so soon
    }.
motif-joined = { $first } { $second }
motif-kroo-sown = The kroo of { $seeds } goes right round the board.
motif-kroo-later =
    In this line the kroo then captures { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
motif-kroo-aimed =
    Now the kroo threatens to capture { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
motif-kroo-begun = This move builds a pit up to { $seeds }, on its way to a kroo of 12.
motif-kroo-built = This move builds the kroo up to { $seeds }: enough to go right round the board.
motif-kroo-kept = The kroo in pit { $pit } would capture nothing yet, so it waits.
motif-kroo-foiled = The threat came from a kroo of { $seeds }.
motif-grand-slam = Pit { $pit } would be a grand slam, which takes nothing.
motif-slam-shield = Now the only capture against this row is a grand slam, which takes nothing.
motif-feeds =
    The empty row must be fed, and gets { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
motif-starves =
    This line wins by starving the other side: its row is empty and cannot be fed, so the winner keeps the { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } left over.
motif-atsyrau =
    This line wins by atsyrau: the other side has nothing to sow, so the winner keeps the { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } left over.
motif-even-capture = The last seed makes the pit even.
motif-made-even = The pit under attack was odd, and is now even, with { $seeds }.
motif-made-odd =
    An even pit of the other side becomes odd, with a threat to capture { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } there.
motif-tuzdyk-threat = This move threatens to make a tuzdyk.
motif-threat =
    This move threatens to capture { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
motif-safe =
    After this move the reply can capture nothing. After pit { $pit } it could capture { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }.
motif-covers = This move cuts the weak pits, those of one or two seeds, from { $before } to { $left }.
motif-tempo =
    After this move the player has { $own } { $own ->
        [one] move
       *[other] moves
    } in hand, and the opponent { $other }. With pit { $pit } the difference would be { $lost } { $lost ->
        [one] move
       *[other] moves
    } worse.

## Puzzles’ goals. Each holds against every defence.

target-win =
    Win { $turns ->
        [1] at once, or after any reply
       *[other] within { $turns } moves
    }.
target-gain =
    Win { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    } more than you give away, { target-span }.
target-hold = Give away no more seeds than you win, { target-span }.
target-span =
    { $turns ->
        [1] counting the reply
       *[other] in { $turns } moves each
    }
target-tuzdyk =
    Make a tuzdyk { $turns ->
        [1] at once
       *[other] within { $turns } moves
    }.
target-no-tuzdyk =
    Allow no tuzdyk { $turns ->
        [1] in reply
       *[other] in the next { $turns } replies
    }.
