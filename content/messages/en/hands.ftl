hands-name = Seeds to handle
hands-heap = Heap
hands-house = House { $number }
hands-frame = Frame
hands-cover = Cover: { $name }
hands-back = Take { $bundle } out. { $name }
hands-back-all = Take all out. { $name }
hands-cue = Tap to add. Tap − to take back.
hands-cue-touch = Tap to count. Tap again to undo.
hands-cue-cover = Tap to cover. Tap again to undo.
hands-cue-take = Tap − to take a seed away.
hands-lifted = Now choose where it goes.
hands-untouched = Use the seeds first. Then check.
hands-none-back = No more can come out of here.
hands-run-out =
    { $left ->
        [0] The heap is empty.
       *[other] The heap has fewer than { $bundle } left.
    }
hands-full = It is full.
hands-extra = The one with a ring is one too many.
hands-uncovered = Cover the house with the ring.
hands-too-few =
    { $seeds ->
        [0] The one with a ring is still empty.
       *[other] Only { $seeds } inside the ring. It needs more.
    }
hands-too-many = { $seeds } inside the ring is too many. Take some out.
hands-done = Yes, that is it!
hands-look = A ring shows what to do next. No ring? Then check.
hands-shown = That is how it goes. Now you do it.
hands-in-all = How many seeds are there in all?
hands-answer = That makes { $answer }.
hands-together = Not { $given }. Let’s count together.
hands-think = Look at what you have made. What can you count?
hands-first = Start with { $count }. Is there more to count?
hands-only-gold = That is all of them. Count only the gold seeds.
slip-misses-seed = The seed with a ring has not been counted yet.
slip-unequal-shares = One house has { $most }, and another has { $fewest }. Fair shares are the same.
slip-leaves-too-many = The heap still has enough to go on.
