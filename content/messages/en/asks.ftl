# Said only to the maker of a set. $house and $houses are letters.

## The answers on a board

ask-answer-landing =
    { $side ->
        [south] House { $house }, in the near row
       *[north] House { $house }, in the far row
    }
ask-answer-captured =
    { $links ->
        [1] { $captured } seeds
       *[other] { $sum } = { $captured } seeds
    }
ask-answer-best =
    { $count ->
        [1] House { $houses } captures { $captured } seeds
       *[other] Houses { $houses } each capture { $captured } seeds
    }
ask-answer-win =
    { $count ->
        [1] House { $houses } first
       *[other] Any of the houses { $houses } first
    }

## Why a question doesn't hold on a board

ask-no-seeds = The near row has no seeds to sow.
ask-already-won = A store has more than half the seeds, so the game is over.
ask-cannot-feed = No move can feed the empty row, so the game is over.
ask-no-house = No house has been chosen to sow.
ask-miss-own-side = The last seed lands in the near row, so nothing is captured.
ask-miss-too-few = The last seed lands in an empty house, so nothing is captured.
ask-miss-too-many = The last seed makes more than 3, so nothing is captured.
ask-miss-grand-slam = That move would take the whole far row, and a grand slam captures nothing.
ask-no-capture = No move captures.
ask-only-grand-slam = No move captures: a grand slam takes nothing.
ask-forced = Only one move can be played, so there is nothing to choose.
ask-all-alike = Every move captures the same number, so none is wrong.
ask-not-whole = To win a game, the board needs all { $all } seeds. The houses and stores hold { $seeds }.
ask-wins-at-once = The game can be won in one move.
ask-all-win = Every move wins, so none is wrong.
ask-no-win = No move is sure to win in two.

## The teacher's own numbers

own-outside = Use a whole number from { $least } to { $most }.
own-part = The part you know
own-whole = The whole
own-no-part-left = The part must be smaller than the whole, or nothing is missing.
own-start = Start with
own-taken = Take away
own-too-few = There are not enough to take that many away.
own-doubled = The number to double
own-halved = The number to halve
own-odd = An odd number of seeds can’t make two equal halves.
own-first = The first number
own-added = The number to add
own-past-twenty = The total is over 20, and two ten-frames can’t hold it.
own-number = The number
own-upper = The top number
own-lower = The bottom number
own-past-hundreds = The total is over 999, and there is no house for thousands.
own-groups = How many groups
own-each = How many in each
own-divided = The number to divide
own-divisor = Divide by
own-too-few-rows = The answer must be at least 2, so that there are rows to count.
own-too-many-rows = The answer must be 10 or less. Start with fewer, or divide by more.
own-numerator = Parts to take
own-denominator = Equal parts in all
own-not-a-part = Take fewer parts than there are in all.
own-uneven = The whole can’t be dealt into { $parts } equal parts.
