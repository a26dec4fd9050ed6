## $who is you, computer, south or north.

play-rival =
    { $level ->
        [2] Koko
        [3] Lili
        [4] Otto
        [5] Ananse
       *[1] Pip
    }
play-player =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
    }
play-turn =
    { $who ->
       *[you] Your turn. Pick a house in your row.
        [south] South’s turn. Pick from the bottom row.
        [north] North’s turn. Pick from the top row.
    }
play-thinking = { play-rival } is thinking…
play-aim =
    { $finish ->
       *[goal] The first to capture { $goal } { $goal ->
            [one] seed
           *[other] seeds
        } wins.
        [last-seed] Play to the last seed. The bigger store wins.
    }
play-sowing =
    { $who ->
       *[you] You sow
        [computer] { play-rival } sows
        [south] South sows
        [north] North sows
    } { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    } from house { $from }.
play-told =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
    } sowed { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    } from house { $from } to house { $to }{ $captured ->
        [0] .
       *[other] , and captured { $captured }.
    }
play-you-captured = You captured { $captured }.
play-undone = The move is taken back.
play-stuck = The computer could not choose a move. Try again, or play with a friend.

## Buttons and the panel

play-undo = Undo
play-hint = Hint
play-do-new = New game
play-do-again = Play again
play-stop = Stop and count
play-decline = Play on
play-count-rows = Count the rows
play-do-review = Look back
play-do-watch = Replay this game
play-pace = Speed
play-pace-slow = Slow
play-pace-steady = Steady
play-pace-quick = Quick
play-pace-instant = At once
play-moves = Moves
play-no-moves = No moves yet.
play-listed =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
    }: { $from }{ $captured ->
        [0] {""}
       *[other] , captured { $captured }
    }

## Hints

play-hinting = Looking for a good move…
play-no-hint = No hint could be found this time.
play-hint-wins = Try house { $letter }. It wins the game!
play-hint-draws = Try house { $letter }. It makes sure of a draw.
play-hint-loses = Any move now ends the game, and they win. Play house { $letter } to finish.
play-hint-endangered = Try house { $letter }. They can then win, but no move stops that.
play-hint-captures = Try house { $letter }. It captures { $seeds } seeds.
play-hint-only = Play house { $letter }. It is the only move you can make.
play-hint-prepares = Try house { $letter }. Whatever they do, you can then capture at least { $seeds } seeds.
play-hint-holds = Try house { $letter }. You stay in the game. Another move lets them win.
play-hint-safe = Try house { $letter }. It leaves them nothing to capture. Another move gives them { $seeds }.
play-hint-safer = Try house { $letter }. They can then capture { $seeds }, but another move gives them more.
play-hint-quiet = Try house { $letter }. It is safe now, and leaves your seeds best placed for later.
play-hint-later = Try house { $letter }. They can then capture { $seeds }, but it is still your best move.

## Count with me

play-counting = Count with me
play-counting-means = Say where you will land, or your new score, before you see it.
play-ask-landing =
    { $seeds ->
        [one] Where will this seed land? Pick that house.
       *[other] { $seeds } seeds. Where will the last one land? Pick that house.
    }
play-ask-elsewhere = The seeds start here. Pick the house where the last one lands.
play-ask-score = You had { $from }. You capture { $won } more. What is your new score?
play-score-right = Yes! { $from } + { $won } = { $score }.
play-score-wrong = Not { $given }. Count on along the track: { $from } + { $won } = { $score }.
play-score-counts-houses = Add the seeds, not the houses: { $from } + { $won } = { $score }.
play-score-swaps-tens-and-ones = The tens come first, then the ones: { $score }, not { $given }.

## The end

play-offer = Shall we stop here?
play-offer-why = You have each made 20 moves with no capture. If you stop, each player keeps their own row.
play-over = The game is over.
play-winner =
    { $who ->
       *[you] You win!
        [computer] { play-rival } wins. Good game!
        [south] South wins!
        [north] North wins!
        [draw] It is a draw!
    }
play-ending-majority =
    { $who ->
       *[you] You have
        [computer] { play-rival } has
        [south] South has
        [north] North has
    } captured more than half of the seeds.
play-ending-target =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
        [draw] Both players
    } reached { $goal }.
play-ending-no-seeds =
    { $who ->
       *[you] You have
        [computer] { play-rival } has
        [south] South has
        [north] North has
    } no seeds left to sow.
play-ending-cannot-feed =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
    } can’t feed the empty row: no seed reaches it.
play-ending-repetition = The same position has come round again.
play-ending-agreement = You agreed to stop.
play-ending-captured =
    A grand slam captured the whole row. { $why ->
       *[no-seeds] { play-ending-no-seeds }
        [majority] { play-ending-majority }
        [target] { play-ending-target }
    }
play-ending-spared =
    The grand slam captured nothing. { $why ->
       *[cannot-feed] { play-ending-cannot-feed }
        [repetition] { play-ending-repetition }
    }
play-sum =
    { $who ->
       *[you] You
        [computer] { play-rival }
        [south] South
        [north] North
    }: { $row ->
        [0] { $score }
       *[other] { $store } + { $row } = { $score }
    }.

## Review

play-review = Moments that mattered
play-review-coming = Looking back through the game…
play-review-none = This game had no big chance to win or lose seeds. Play another!
play-review-failed = The computer could not look back through this game. Reload the page to try again.
play-moment = Move { $number }.
play-moment-next = Next moment
play-moment-missed =
    { $who ->
       *[you] You
        [south] South
        [north] North
    } played house { $letter } here. Can you find a better move?
play-moment-found =
    { $who ->
       *[you] You
        [south] South
        [north] North
    } found a strong move here. Can you find it again?

## Replay and links

play-replay-at = Move { $at } of { $of }
play-replay-first = To the start
play-replay-back = One move back
play-replay-roll = Play the moves
play-replay-pause = Pause
play-replay-forward = One move forward
play-replay-last = To the end
play-do-take-over = Play from here
play-do-own = Back to my game
play-share = Share this game
play-share-link = Link to these moves
play-set-aside = Your earlier game is kept.
play-do-earlier = Go back to my earlier game
play-counting-for-two = In a game for two, the answers are not recorded.
play-saved-unreadable = The saved game could not be read. It has been kept, and here is a new one.
play-link-broken = This link does not open.
play-link-newer = It was made by a newer version of this site.
play-link-no-game = It holds no game.
play-link-cut = It was cut short. Ask for the whole link.
play-link-doubt = This link holds no moves, and may have been cut short. If this is not the game you wanted, ask for the whole link.
play-link-length = It was cut short or changed. Moves promised: { $expected }. Moves found: { $found }.
play-link-option = “{ $name }” can’t be “{ $found }”.
play-link-position-field-count = Its position needs twelve houses, two stores and S or N.
play-link-position-not-a-count = Its position has a house or store that is not a whole number.
play-link-position-not-a-side = Its position must end in S or N.
play-link-position-no-seeds = Its position has no seeds.
play-link-position-too-many-seeds = Its position has more than 48 seeds.
play-link-not-a-house = Move { $number } is “{ $letter }”, and no house has that letter.
play-link-not-your-house = Move { $number } is { $letter }, which is the other player’s house.
play-link-empty-house = Move { $number } is { $letter }, which is empty by then.
play-link-must-feed = Move { $number } is { $letter }, which does not feed the empty row.
play-link-game-over = Move { $number } comes after the end of the game.
