three-seeds-title = Three seeds
three-seeds-task = Put all { $seeds } seeds in the houses. Which numbers can you make?
three-seeds-cue = Tap a house to put a seed in.
three-seeds-left =
    { $left ->
        [one] 1 seed is still in the heap. Use them all.
       *[other] { $left } seeds are still in the heap. Use them all.
    }
three-seeds-made = You made { $number }!
three-seeds-hint =
    { $left ->
        [0] What if every seed is in the hundreds?
        [3] Leave the hundreds empty. Where can the seeds go?
       *[other] Put { $hundreds } in the hundreds. Where can the rest go?
    }
three-seeds-done = You found all { $count } numbers! What shape do they make?
three-seeds-figure = In seeds: { $numbers }
three-seeds-why = How can we be sure that there are only { $count }?
three-seeds-in-order = We tried every way, in order
three-seeds-in-order-reply = Yes! In order, none can hide. Let’s see it with seeds.
three-seeds-no-idea = We can’t think of any more
three-seeds-no-idea-reply = Someone else might think of one. How could we show that nobody can?
three-seeds-biggest = None is bigger than { $most }
three-seeds-biggest-reply = True, { $most } is the biggest. But could a smaller one be hiding?
three-seeds-think = What is the same all along a row?
three-seeds-first = The gold row has 1 seed in the hundreds. The tens have 0, then 1, then 2.
three-seeds-row =
    { $left ->
        [0] Put all { $hundreds } seeds in the hundreds. None is left, so there is just 1 way.
        [1] Put { $hundreds } in the hundreds. The last seed goes in the ones or the tens: { $count } ways.
        [2] Put { $hundreds } in the hundreds. The tens get 0, 1 or 2, and the ones get the rest: { $count } ways.
       *[other] Leave the hundreds empty. The tens get 0, 1, 2 or 3, and the ones get the rest: { $count } ways.
    }
three-seeds-all = The hundreds can only have 0 to { $seeds } seeds, and we tried each. So there are { $count } numbers, and no more.
