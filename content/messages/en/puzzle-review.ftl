puzzle-ask-review = Find a strong move.
puzzle-think-review = What can you capture? What could they capture afterwards?
puzzle-right-review =
    { $captured ->
        [0] Yes! That is a strong move.
       *[other] Yes! That strong move captures { $captured } seeds.
    }
puzzle-short-review = That move can be played, but there is a stronger one.
puzzle-right-win = Yes! You win the game with { $score }.
puzzle-ends-game = That move ends the game too soon.
