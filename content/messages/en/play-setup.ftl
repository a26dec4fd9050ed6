play-cancel = Cancel
play-start = Start
play-setup-rival = Play against
play-setup-rival-computer = The computer
play-setup-rival-friend = A friend
play-setup-level = Who will you play?
play-level-1 = Pip the chick is just starting, and misses most captures.
play-level-2 = Koko the frog spots his own captures, but not yours.
play-level-3 = Lili the goat guards her row, but can’t count big houses.
play-level-4 = Otto the owl counts well, and thinks two turns ahead.
play-level-5 = Ananse the spider plays his very best. Bring your teacher!
play-setup-computer = Who starts?
play-setup-computer-north = Me
play-setup-computer-south = { play-rival }
play-setup-game = Which game?
play-preset-standard = Standard
play-about-standard = The first to 25 seeds wins.
play-preset-first-to-10 = First to 10
play-about-first-to-10 = A short game: 10 seeds win.
play-preset-small-board = Small board
play-about-small-board = A shorter game, with 3 seeds in each house.
play-preset-last-seed = To the last seed
play-about-last-seed = Play on past 25. You may capture a whole row.
play-preset-no-feeding = No feeding
play-about-no-feeding = You don’t have to give seeds to an empty row.
play-preset-own = Your own rules
play-setup-own = Choose each rule
play-setup-seeds = Seeds in each house
play-setup-seeds-number = { $number }
play-setup-finish = Seeds needed to win
play-setup-finish-number = { $number }
play-setup-finish-majority = More than half
play-setup-finish-last-seed = Play to the last seed
play-setup-feeding = Must you feed an empty row?
play-setup-feeding-true = Yes
play-setup-feeding-false = No
play-setup-slam = May you capture all of the other row?
play-setup-slam-captured = Yes
play-setup-slam-spared = No
play-rules =
    { $finish ->
        [majority] More than half of the seeds wins.
        [last-seed] Play to the last seed.
       *[target] The first to { $finish } wins.
    } { $feeding ->
       *[true] An empty row must be fed.
        [false] An empty row need not be fed.
    } { $slam ->
       *[spared] A grand slam captures nothing.
        [captured] A grand slam captures.
    }
