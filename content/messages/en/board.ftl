board-name = Oware board
board-name-arrows = Oware board, with arrows. They go along one row from A to F, then along the other from a to f.
board-to-count = After each house come its seeds, one by one.
board-house =
    { $owner ->
       *[you] Your house { $letter }
        [them] Their house { $letter }
        [south] South’s house { $letter }
        [north] North’s house { $letter }
    }
board-store =
    { $owner ->
       *[you] Your store
        [them] Their store
        [south] South’s store
        [north] North’s store
    }
board-seeds =
    { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }
board-seed = seed
board-starred = with a star
board-ringed = with a ring
board-covered = covered
board-lifted = picked up
board-hop = hop { $hop }
board-tag = marked { $tag }
board-hand = In the hand
board-track = The score track, at { $score }
