handfuls-title = Reach the star
handfuls-far-task = Which handfuls, up to { $all } seeds, end at the star?
handfuls-near-task = The star has moved. Which handfuls end there now?
handfuls-cue = Choose how many seeds to sow.
handfuls-more = Add { $seeds }
handfuls-fewer = Take away { $seeds }
handfuls-other-house = Your handful is in the near right house. Add seeds there.
handfuls-too-few = Keep at least 1 seed to sow.
handfuls-too-many = The game has only { $all } seeds.
handfuls-landed = Seed { $seeds } lands on the star!
handfuls-missed = Seed { $seeds } misses the star. How many hops away is it?
handfuls-hint =
    { $laps ->
        [0] Count the hops from your house to the star.
        [1] Go all the way round once, and then on to the star.
       *[other] Go round { $laps } times, and then on to the star.
    }
handfuls-far-done = You found all { $count }! How big is the step from one to the next?
handfuls-near-done = All { $count }! Is the step the same as before?
handfuls-why = There are 12 houses. So why do the handfuls go up in 11s?
handfuls-skip = We skip the house we emptied
handfuls-skip-reply = Yes! So a lap takes 11 seeds. Let’s see it.
handfuls-store = One seed goes in the store
handfuls-store-reply = We never sow in a store. All 11 are here. Which house has none?
handfuls-star = We skip the star on the way
handfuls-star-reply = The star got a seed both times. Which house got none?
handfuls-think = Does every house get a seed on the way round?
handfuls-first = Here is one whole lap. Count the houses that got a seed.
handfuls-lap = The house that you emptied gets no seed. Each of the others gets one. So a lap takes 11 seeds.
handfuls-again = Seed 12 jumps over the empty house. It lands where seed 1 did, and it all starts again.
handfuls-same = So seed { $second } lands where seed { $first } did. A lap meets the star only once, so no handful in between can work.
handfuls-figure = In laps: { $sum }
handfuls-all = Each lap adds 11 more. The next handful would be { $next }, but the game has only { $all } seeds. You have them all!
