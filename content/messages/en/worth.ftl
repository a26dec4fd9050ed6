worth-name =
    { $worth ->
        [100] Hundreds
        [10] Tens
       *[1] Ones
    }
worth-house = { worth-name }, { board-seeds }
worth-house-below = { worth-name } below, { board-seeds }
worth-pack =
    { $worth ->
        [10] Swap 10 tens for 1 hundred
       *[1] Swap 10 ones for 1 ten
    }
worth-unpack =
    { $worth ->
        [10] Unpack 1 hundred into 10 tens
       *[1] Unpack 1 ten into 10 ones
    }
worth-cue-pack = The arrow swaps ten for one. Tap it again to undo.
worth-cue-unpack = The arrow unpacks one into ten. Tap it again to undo.
worth-cue-join = Tap a lower house to join it.
worth-cue-join-swap = Tap below to join. The arrow swaps ten.
worth-cue-take = Tap above to take. Tap below to put back.
worth-cue-take-swap = Tap above to take. The arrow unpacks.
worth-needs-ten = A swap needs ten seeds. That house has { $seeds }.
worth-none-to-unpack =
    { $lacks ->
        [tens] There are no tens. Unpack a hundred first.
       *[other] There is nothing to unpack there.
    }
worth-swap-back = Those seeds were swapped. Tap the arrow to swap them back.
worth-run-out = That house is empty. The arrow unpacks a seed from next door.
worth-empty = That house is empty.
worth-other-full = The other house has no room for more.
column-figure = { $sum }, in columns
# Where schools write a sum’s carry: “above” the numbers, or “below” a second line under the answer.
column-carry = below
worth-count =
    { $worth ->
        [100] { worth-hundreds }
        [10] { worth-tens }
       *[1] { worth-ones }
    }
worth-hundreds =
    { $seeds ->
        [one] 1 hundred
       *[other] { $seeds } hundreds
    }
worth-tens =
    { $seeds ->
        [one] 1 ten
       *[other] { $seeds } tens
    }
worth-ones =
    { $seeds ->
        [one] 1 one
       *[other] { $seeds } ones
    }
worth-of-house =
    { $seeds ->
        [0] This house is empty, so its digit is 0.
        [one] { worth-count } is worth { $part }.
       *[other] { worth-count } are worth { $part }.
    }
worth-which-number = Which number do the seeds show?
worth-think = What is one seed worth in each house?
column-step = { worth-name }: { $sentence }.
column-in-seeds = Here are the seeds. Look at the houses with a ring.
column-backwards = Did you type the ones first? Type them last.
column-whole-answer = That is the whole answer! Now give just this column.
