staircases-title = Staircases
staircases-task = Build stairs: 1 seed, then 2, then 3… Find every staircase.
staircases-cue = Tap a house. Each is a step.
staircases-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
staircases-name = { staircases-steps }, { board-seeds }
staircases-made = { staircases-steps }: { board-seeds }!
staircases-untouched = Put 1 seed in the first house. That is the smallest staircase.
staircases-stray = Stairs go 1, 2, 3… The house with a ring must have { $needs }.
staircases-hint =
    { $steps ->
        [one] The smallest staircase is just 1 seed.
       *[other] Try { $steps } steps. The tallest has { $steps } seeds.
    }
staircases-done = Look from each number to the next. How much does it grow?
staircases-twin-task = The gold seeds are a second staircase. Make a rectangle!
staircases-twin-cue = Make every house the same.
staircases-twin-left = Use all the gold seeds. The heap still has { $left }.
staircases-twin-uneven = The two with a ring are not the same. Move a gold seed.
staircases-twin-made = { $steps } wide and { $tall } tall: { $seeds } seeds!
staircases-twin-hint = Choose { $steps } steps. Fill every house up to { $tall }.
staircases-twin-done = Each is 1 taller than it is wide. What shape is the gold?
staircases-figure =
    { $twin ->
        [none] A staircase of { $steps } steps
        [above] A staircase of { $steps } steps, and a gold one upside down above it
       *[fitted] Two staircases of { $steps } steps, fitted together as a rectangle
    }
staircases-why = Why do two staircases always make a rectangle?
staircases-up-down = One grows as the other shrinks
staircases-up-down-reply = Yes! 1 more and 1 fewer, so the height stays the same.
staircases-luck = It is luck, for small ones
staircases-luck-reply = Here are { $steps } steps, and it works again. There must be a reason.
staircases-same = Every step is the same size
staircases-same-reply = The steps have 1, 2, 3… They are only the same with the gold on top.
staircases-think = Go from left to right. What happens to the gold seeds?
staircases-first = First 1 and { $steps } gold. Then 2 and { $fewer } gold. What stays the same?
staircases-up = Here is a staircase. Each step has 1 more seed.
staircases-down = Its twin is upside down. Each gold step has 1 fewer.
staircases-level = 1 more and 1 fewer make no change. So all { $steps } have { $tall } seeds.
staircases-half = Two staircases have { $both } seeds. So one has half of that: { $seeds }.
staircases-big = Now { $steps } steps, with no counting! { $steps } lots of { $tall } make { $both }, and half is { $seeds }.
