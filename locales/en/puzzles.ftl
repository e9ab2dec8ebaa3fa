# Puzzles. The opponent is Moon.

puzzle-all = Puzzles
puzzle-title = Puzzle
puzzle-solve = Solve
puzzle-daily = Puzzle of the day
puzzle-mistakes = From my games
puzzle-own = From your game
puzzle-endings = Endgame trainer
puzzle-grades = Grade
puzzle-grade = Grade { $grade }
puzzle-suited = For me
puzzle-themes = Themes
puzzle-count = { $done } of { $all }

theme-extraMove = Move again
theme-capture = Capture
theme-chain = Chains
theme-threat = Defence
theme-trap = Traps
theme-ending = Endings
theme-quiet = Quiet moves
theme-kroo = Kroo
theme-starving = Feeding and starving
theme-grandSlam = Grand slam
theme-tuzdyk = Tuzdyk
theme-parity = Even and odd
theme-atsyrau = Atsyrau

## Solving. $reason is a sentence about the move.

puzzle-goal-win = Only one move wins.
puzzle-goal-draw = Only one move saves the game.
puzzle-goal-best = Find a best move.
puzzle-go-on = Right! What next?
puzzle-thinking = One moment…
puzzle-solved = Solved!
puzzle-helped = Done with help, so it does not count yet.
puzzle-also = Pit { $pit } is right, and so is pit { $other }.
puzzle-two-pits = It is one of the marked pits.
puzzle-contrast = And pit { $pit }?
puzzle-why = Pit { $pit }. { $reason }
puzzle-lost = Moon wins.
puzzle-lost-soon = Now Moon can win.
puzzle-drawn = It is only a draw.
puzzle-drawn-soon = Now Moon can draw.
puzzle-miss-win = That does not win.
puzzle-miss-draw = That loses.
puzzle-miss-best = Another move gets more.
puzzle-miss-task = That misses the goal against the best replies.
