## A lesson’s game. $name is the animal’s.

game-ask =
    { $goal ->
        [take] Your turn. Take a house.
        [star] Your turn. Aim for a star.
       *[capture] Your turn. Capture if you can.
    }
game-rival-turn = { $name }’s turn.
game-to-go = { $left } more to the flag.
game-you-get = For you: { $won }
game-rival-gets = For { $name }: { $won }
game-missed = Not this time.
game-hint = Try the house with the ring.
game-empty = That house is empty.
game-over =
    { $winner ->
        [south] You win! Well played!
        [north] { $name } wins this one. Play again?
       *[draw] It’s a draw! Play again?
    }
game-scores = You have { $south }. { $name } has { $north }.
game-turns = Turns left: { $left }
