counting-think = Touch each seed once. Say one number for each seed.
count-house-prompt = How many seeds are in the house with the star?
count-house-close-up = The house with the star, larger
count-house-total =
    { $seeds ->
        [one] This house has 1 seed.
       *[other] This house has { $seeds } seeds.
    }
count-house-first =
    { $first ->
        [1] The gold seed is 1. Are there any more?
       *[other] The gold row has { $first }. Count on from there.
    }
count-row-prompt = How many seeds are in your whole row?
count-row-total = Your row has { $seeds } seeds.
count-row-think = Where will you start? Go along the row, house by house.
count-row-first = In gold, that is { $first }. Count on in the next house.
match-numeral-prompt =
    { $seeds ->
        [one] Tap the house that has 1 seed.
       *[other] Tap the house that has { $seeds } seeds.
    }
match-numeral-found = This house has exactly { $seeds }.
match-numeral-other = This house has { $held }. Look for the one with { $seeds }.
match-numeral-first = It is one of the two houses with a ring. Count them both.
set-up-prompt =
    { $short ->
        [one] Each house needs 4 seeds. Tap the one that needs more.
       *[other] Each house needs 4 seeds. Tap all that need more.
    }
set-up-picture = An arrow points at a house of 2, which needs more to make 4
set-up-ready = Now every house has 4. The board is ready!
set-up-short = The house with the star has only { $held }. It needs more.
set-up-full = The house with the star has { $held } already. It is ready.
set-up-think = Four seeds make a square. Where is the square not full?
set-up-shown = A star shows each house that has fewer than 4.
touch-prompt = Touch each seed, and count.
touch-done = You counted every seed.
touch-how-many = So how many seeds are there?
lay-out-prompt = Make every house like the first.
lay-out-done = Every house has 4. They are ready!
