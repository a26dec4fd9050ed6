equal-houses-title = Equal houses
equal-houses-task = How many houses can share { $seeds } seeds equally? Find every way.
equal-houses-cue = Tap a number of houses.
equal-houses-choose = First tap a number, to choose how many houses.
equal-houses-too-many = There are only { $seeds } seeds. That is not enough for one each.
equal-houses-left =
    { $left ->
        [one] 1 seed is left over. So { $houses } houses won’t do.
       *[other] { $left } seeds are left over. So { $houses } houses won’t do.
    }
equal-houses-made =
    { $houses ->
        [one] One house takes all { $each }. That is a way too!
       *[other] { $houses } houses with { $each } in each, and none left over!
    }
equal-houses-hint =
    { $each ->
        [one] Use { $seeds } seeds. Can each house get just 1?
       *[other] Use { $seeds } seeds. Try for { $each } in a house.
    }
equal-houses-done = All { $count } ways! What do you notice on each line?
equal-houses-heap = { $seeds } seeds
equal-houses-more-task = Now find every way for each of these heaps.
equal-houses-more-done = You have them all! Which heaps have the fewest ways?
equal-houses-figure = Dealt to so many houses: { $houses }. The seeds dealt and left over: { $sums }
equal-houses-why = Why do { $small } and { $large } have only two ways each?
equal-houses-over = Other tries leave seeds over
equal-houses-over-reply = Yes! Let’s try each number of houses, to be sure.
equal-houses-odd = They are odd numbers
equal-houses-odd-reply = They are odd. But so is { $seeds }, and it has { $count } ways.
equal-houses-small = The heaps are too small
equal-houses-small-reply = { $seeds } is smaller than { $large }, and it has { $count } ways.
equal-houses-why-think = What happens when 2 houses share { $seeds } seeds? And 3 houses?
equal-houses-why-first = Look at the gold seeds. Does any line have none?
equal-houses-two-ways = { $seeds } seeds can all go in 1 house, or 1 in each of { $seeds } houses. With more houses, some would be empty.
equal-houses-between = Try every number in between. Gold seeds are left over each time. So { $seeds } has no other way.
equal-houses-few-houses = Now take { $seeds } seeds. From 2 houses to { $half }, some are left over each time.
equal-houses-many-houses = From { $first } houses to { $last }, one round leaves some seeds, but too few for a second round.
equal-houses-factors = The numbers of houses that work are called factors. These are the factors of { $seeds }: { $factors }.
equal-houses-prime = A number with exactly two factors is called prime. { $small } and { $large } are prime. Can you think of another?
