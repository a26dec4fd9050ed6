# The page of puzzles.

# $theme is a theme's name, and $number the puzzle's number within it.
puzzles-title = { $theme } · { $number }
puzzles-house =
    { $state ->
        [alone] { $title }, solved alone
        [helped] { $title }, solved with help
       *[open] { $title }
    }
puzzles-count = { $done } of { $of } solved
puzzles-start = Start here
puzzles-carry-on = Your next puzzle
puzzles-today =
    { $state ->
        [solved] Today’s puzzle: solved!
       *[open] Today’s puzzle
    }
puzzles-explore = Investigations
puzzles-explore-about = Find all the ways
puzzles-all = All the puzzles
puzzles-all-solved = You have solved all { $of } puzzles. Well done!
puzzles-unknown = There is no puzzle called “{ $id }”. Check the link, or choose one below.
puzzles-key-alone = Solved alone
puzzles-key-helped = Solved with help

puzzles-about-capture = Make 2 or 3 on their side.
puzzles-about-biggest = Which move takes the most?
puzzles-about-chain = Take house after house.
puzzles-about-before = What did the board look like before?
puzzles-about-save = See the danger, and stop it.
puzzles-about-feed = Give seeds to an empty side.
puzzles-about-grand-slam = Take them all, and you get none.
puzzles-about-lap = Go round the board, and further.
puzzles-about-trap = Get ready now, and capture next turn.
puzzles-about-win = Win in two moves, or three.

puzzle-theme-capture = Capture
puzzle-theme-biggest = Biggest capture
puzzle-theme-chain = Chain
puzzle-theme-save = Save a house
puzzle-theme-feed = Feed
puzzle-theme-grand-slam = No grand slam
puzzle-theme-lap = Lap
puzzle-theme-before = Just before
puzzle-theme-trap = Set a trap
puzzle-theme-win = Win the game
