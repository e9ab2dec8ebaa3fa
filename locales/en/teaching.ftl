# The host’s teaching panels.

teaching-title = Teaching
teaching-grid = Progress
teaching-homework = Homework
teaching-nobody = There are no children here yet.
teaching-local = These are the children of this browser, and their homework is kept in it. A backup holds both.

## The grid

teaching-columns = Columns
teaching-lessons = Lessons
    .key = ✓ done; … begun; ! stuck: not finished after three wrong tries or three starts.
teaching-themes = Puzzle themes
    .key = Solved out of tried. ✓ five or more solved; ! stuck: three or more missed, and no fewer than solved.
teaching-group = Class
teaching-all-groups = All classes
teaching-done = done
teaching-begun = begun
teaching-stuck = stuck
teaching-untried = not tried
teaching-who-stuck = Who is stuck
teaching-nobody-stuck = Nobody is stuck.
teaching-mistakes = The commonest mistakes
    .about = From puzzles and reviewed games of the last { $days } days.
    .none = None in puzzles and reviewed games of the last { $days } days.
teaching-mistake-extraMove = Missing an extra move
teaching-mistake-capture = Missing a capture
teaching-mistake-chain = Missing a chain of extra moves
teaching-mistake-threat = Not meeting a threat
teaching-mistake-trap = Not setting a trap
teaching-mistake-ending = Going wrong in the ending
teaching-mistake-quiet = Missing a quiet move
teaching-mistake-kroo = Misjudging a kroo
teaching-mistake-starving = Going wrong in feeding or starving
teaching-mistake-grandSlam = Forgetting the grand slam
teaching-mistake-tuzdyk = Missing a tuzdyk
teaching-mistake-parity = Miscounting even and odd
teaching-mistake-atsyrau = Missing an atsyrau
teaching-mistake-counts = Children: { $children }. In games: { $inGames }. In puzzles: { $inPuzzles }.
teaching-practise = Set puzzles

## Setting homework

teaching-new = New homework
teaching-homework-title = Title
teaching-add-puzzles = Add puzzles
teaching-own = Own mistakes
    .about = Each child gets positions from their own games, and puzzles that they missed. If those are too few, puzzles of their grade are added.
teaching-task-count = Tasks: { $count }, of at most { $most }.
teaching-give = Set the homework
homework-empty = Choose at least one lesson, puzzle or mistake.
homework-too-long = A homework has at most { $most } tasks. Take some away.
homework-few-puzzles = There are too few puzzles of that theme and grade: { $count }. Ask for fewer, or choose another grade.
homework-no-lesson = There is no lesson “{ $lesson }”.
teaching-withdraw = Delete this homework with its results?

## Handing it out

handout-on-cards = Every child sees it on signing in with their card. For home, give them a link or a sheet.
handout-class = One link for all
    .about = For the class’s chat. It holds no names, so you may be asked whose a result is.
handout-child = Link
    .about = For this child’s family only. Their device becomes this child, and the result finds its own place.
handout-qr = QR code of the homework
handout-open = Open the link to do the homework in Zerna.
handout-paste = Copy this message, open Zerna, choose “Learn”, then “Homework”, and paste it.
handout-site = The address of a Zerna that opens at home
    .none = Without one, families get a code to paste into their own Zerna, such as the file zerna.html.
handout-bad-site = This is not an address on the internet, so it would not open at home.
handout-paper = On paper
handout-whose = Sheets
    .each = For each child
    .class = One for all
handout-tasks = Tasks
handout-scan = Point a phone’s camera at the QR code to do the homework in Zerna.
    .paste = Read the QR code with a phone and copy its text. In Zerna, choose “Learn”, then “Homework”, and paste it.
handout-copy-code = At the end Zerna shows a code. Write it here:
handout-on-paper = Or solve the puzzles on this sheet: find the best move, and write the letter of its pit.
handout-south-moves = White pits move.
handout-north-moves = Grey pits move.

## Results. $score is a sentence.

teaching-done-by = Done by { $done } of { $all }
teaching-not-done = No result yet
teaching-partly = Begun: { $done } of { $all }
teaching-on-paper = Done on paper
    .short = On paper
teaching-retract = Remove
    .question = Remove the result of { $name }?
teaching-codes = Enter results
    .field = Type a code, or paste messages with codes or links
    .enter = Enter
result-entered = { $name }: “{ $title }” is entered. { $score }.
result-repeated = { $name } has a result for “{ $title }” already. It counts once.
result-whose = { $code } is a result of “{ $title }”, but does not tell whose. Who sent it?
    .confirm = Enter for this child
result-length = A result’s code has { $all } letters and digits, and this has { $count }.
result-damaged = This code has a mistake in it. Compare it with the child’s screen, letter by letter.
result-newer = This code has a mistake in it, or was made by a newer Zerna.
result-foreign = This code is sound, but its homework was not set here, or has been deleted. It may be another club’s.
result-elsewhere = This is the result of a homework that was set on another device. Enter its code there, under “Teaching”, “Homework”.
result-code = The result’s code
teaching-others = Set it for others too ({ $count })
teaching-no-program = A club is kept by the Zerna program on the host’s computer. Open it there.
