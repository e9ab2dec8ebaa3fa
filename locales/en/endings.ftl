# The endgame trainer. The opponent is Moon.

endings-title = Win the ending
endings-about = Each ending can be won, but only just, and Moon defends it perfectly. The more seeds on the board, the harder it is.
endings-seeds =
    { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }
endings-setting = Setting up an ending…
endings-goal = You can win this, but only just. Moon makes no mistakes.
endings-kept = The win is still yours.
endings-won = You won!
endings-helped = You won, with some help.
endings-streak = { $count } in a row
endings-unproved = Zerna could not prove who wins after this move. Try another.
endings-not-found = No ending could be set up this time.
endings-none = The endgame trainer has Oware, Toguz Kumalak and Bestemshe, with 4 to 12 seeds on the board.
