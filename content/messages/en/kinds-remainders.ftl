laps-counted =
    { $seeds } seeds make { $laps ->
        [one] 1 whole lap
       *[other] { $laps } whole laps
    }, with { $left } left over.
laps-rows = { $seeds } seeds, laid out in rows of 11
laps-lap = Lap { $lap }
laps-left = Left over
laps-think = How many seeds does one lap take? How many laps fit?
left-over-prompt = You sow { $seeds } seeds. How many are left after the whole laps?
left-over-look = Each full row is a lap of 11. How many seeds are outside the full rows?
left-over-laps = That is the number of whole laps. How many seeds are left after them?
left-over-more-laps = That many would make another lap of 11.
lap-landing-see = Not quite. Let’s sow them, and see.
lap-landing-first =
    { $left ->
        [0] These are whole laps, with none left. Where does a lap end?
       *[other] After the whole laps, hop 1 is next door again. Hops left: { $left }.
    }
lap-landing-reasoned =
    { $left ->
        [0] No seeds are left over. A whole lap ends just before the starting house.
        [one] After the whole laps, 1 seed is left. It lands next door.
       *[other] After the whole laps, { $left } seeds are left. So count { $left } hops.
    }
bundle-laps-prompt = Take every lap of 11 out of these { $seeds } seeds.
bundle-laps-done = Too few are left for another lap.
bundle-laps-how-many = How many seeds are left over?
