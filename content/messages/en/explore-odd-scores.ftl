odd-scores-title = Odd scores
odd-scores-task = Share { $seeds } seeds. Can one score be odd and one even?
odd-scores-cue = Tap a store to give it a seed.
odd-scores-store =
    { $side ->
        [0] Left store, score { $seeds }
       *[1] Right store, score { $seeds }
    }
odd-scores-handful =
    { $side ->
        [0] { $seeds } to the left
       *[1] { $seeds } to the right
    }
odd-scores-none-left = The other store is empty.
odd-scores-made =
    { $odds ->
        [0] { $left } and { $right } are both even.
        [2] { $left } and { $right } are both odd.
       *[1] { $left } and { $right }: one is odd, and one is even!
    }
odd-scores-shelf =
    { $odds ->
        [0] Both even
        [2] Both odd
       *[1] One of each
    }
odd-scores-hint = Give one store { $score } seeds. What does the other have?
odd-scores-done = Both even, or both odd. One line stays empty!
odd-scores-lost-task = A seed has rolled away! Share { $seeds }. What changes?
odd-scores-lost-done = Now it is one odd and one even, every time!
odd-scores-why = With { $seeds } seeds, why is it never one odd and one even?
odd-scores-pairs = All { $seeds } seeds make pairs
odd-scores-pairs-reply = Yes! A seed that is alone has a partner somewhere.
odd-scores-tried = We tried, and found none
odd-scores-tried-reply = Trying is a good start. But what stops the next try from working?
odd-scores-players = There are two players
odd-scores-players-reply = Two players shared { $seeds } seeds too, and got one odd and one even.
odd-scores-think = Put { $seeds } seeds in pairs, then { $fewer }. What is different?
odd-scores-first = Look at the two gold seeds. What do they make together?
odd-scores-all-pairs = When a game ends, all { $seeds } seeds go to the stores. They make { $pairs } pairs, with none left over.
odd-scores-whole = An even score takes only whole pairs. That leaves whole pairs, so the other score is even too.
odd-scores-split = An odd score has to split one pair. The partner is alone in the other store, so that score is odd too.
odd-scores-spare = And with { $seeds } seeds? One has no partner at all. So just one score is odd.
odd-scores-proved = However we share all { $seeds }, it is both even or both odd. We know without trying every way. That is a proof!
