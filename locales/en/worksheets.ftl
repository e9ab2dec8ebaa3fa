# Pages to print.

sheet-title = Worksheets
sheet-kind = What to print
sheet-puzzles = Puzzles
sheet-rules = Rules
sheet-board = Board
sheet-diagrams = Diagrams
sheet-theme = Theme
sheet-all = All
sheet-count = Puzzles
sheet-others = Other puzzles
sheet-paper = Paper
sheet-print = Print
sheet-print-key = Print the answers
sheet-none = No puzzle has this theme and grade. Change one of them.

## On the page

sheet-set = Set { $set }
sheet-name = Name
sheet-task = The white pits are yours, and it is your move. Only one pit wins. Write its letter.
sheet-task-each = The white pits are yours, and it is your move. Only one pit makes sure of each goal. Write its letter.
sheet-tuzdyk = A pit with a flag is a tuzdyk.
sheet-answer = Answer
sheet-key = Answers
sheet-key-about = After each answer is how play goes on. A letter in brackets is the opponent’s move, from the grey pit above that letter.
sheet-key-contrast = Compare: { $line }
sheet-board-about =
    Take { $count ->
        [one] { $count } bean
       *[other] { $count } beans
    } and put one on each small circle.
sheet-board-numbers = Where there is a number, put that many.
sheet-board-sides = Sit face to face: the white pits are one player’s, and the grey pits the other’s. The arrows show the way to sow.
sheet-empty-board = An empty board
