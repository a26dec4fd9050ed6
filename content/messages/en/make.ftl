# The maker of sets, which speaks to a teacher.

make-start = Start a new set
make-sets = Your sets
make-untitled = Set with no title
make-count =
    { $count ->
        [one] One question
       *[other] { $count } questions
    }
make-remove-set = Remove “{ $title }”
make-set-removed = “{ $title }” is removed.
make-undo = Undo
make-back = Back
make-next = Next
make-close = Leave this, and go back to the set
make-unkept =
    { $fault ->
        [blocked] This browser does not let the page keep your sets.
        [full] This device is full, so your sets are not being kept.
        [newer] The sets on this device come from a newer copy of this site, and can’t be opened here.
       *[damaged] The records on this device are damaged, so your sets are not being kept.
    } A set’s address holds all of it: bookmark it, or send it to yourself.
make-bad-position = The board in the link could not be read. This one is empty.
make-bad-move = The move in the link is not a house, so it is left out.
make-turned = The far row was to move, so the board has been turned round.

## The large choices

make-door-board = Your own board
make-door-board-about = Place the seeds, and see what can be asked.
make-door-numbers = Your own numbers
make-door-numbers-about = Adding, halving, tables, fractions and more.
make-door-drawn = Made for you
make-door-drawn-about = A question of any skill, at any level.
make-door-stock = A ready puzzle
make-door-stock-about = One from the page of puzzles.
make-door-play = Play it
make-door-play-about = Here, with hints.
make-door-show = Show the class
make-door-show-about = Ask, think, then reveal.
make-door-print = Print it
make-door-print-about = A worksheet, with its key.
make-door-record = Give it as an assignment
make-door-record-about = Pupils’ codes go in your table.
make-door-send = Send a link
make-door-send-about = Or let a phone read its QR code.
make-door-embed = Put it in another site
make-door-embed-about = A blog, or a learning platform.

## The set

make-count-of = Questions: { $count } of { $most }
make-full = The set is full: it has { $most } questions.
make-title = Title
make-title-field = The title of the set
make-title-limit = Up to { $most } characters.
make-add = Add a question
make-use = Use the set
make-up = Move question { $number } up
make-down = Move question { $number } down
make-change = Change question { $number }
make-remove = Remove question { $number }
make-removed = Question { $number } is removed.
make-then = { $made }, then { $next }
make-follow-up = Then: { $prompt }
make-answer = Answer: { $answer }

## A question

make-set-up = Set up the board
make-near-moves = The near row will move.
make-choose-ask = Choose a question
make-tap-to-sow = The star house is sown. Tap another to move the star.
make-near-row = Only a house in the near row can be sown.
make-ask-landing = Where does the last seed land?
make-ask-captured = How many are captured?
make-ask-best = Which move captures most?
make-ask-win = Win in two moves
make-change-board = Change the board
make-embed-board = Put this board in another site
make-skill = Skill
make-kind = Kind
make-way-hands = Moving seeds
make-way-choice = Choosing an answer
make-way-picture = From a picture
make-way-numbers = From the numbers
make-level = Level
make-theme = Theme
make-puzzle = Puzzle
make-puzzle-at = No. { $number } · level { $level }
make-another = Another one
make-range = From { $least } to { $most }
make-question = Question { $number }
make-into = Add to
make-new-set = A new set
make-words = Your own words, if you wish
make-words-limit = Up to { $most } characters, and { $all } in the whole set.
make-left = Left: { $left }.
make-too-long =
    { $over ->
        [one] That is one character too long.
       *[other] That is { $over } characters too long.
    }
make-add-it = Add to the set
make-save = Save

## Sharing. A child may see the first six too.

make-line = The line to paste
make-line-about = Paste it where the other site takes HTML. The frame has no menu, and stores nothing.
make-with-move = With the move from house { $house }
make-hide-numerals = Hide the numerals
make-look = See it first
make-qr = QR code of the link
make-copy-line = Copy the line
make-copied = The line is copied.
make-not-copied = The line is selected. Copy it with your browser’s menu.
make-frame-board = An Oware board
make-frame-set = Oware questions
