in-pairs = Seeds in pairs, and what is left over: { $sums }
parity-even = Even
parity-odd = Odd
parity-rule = One left over means odd. None left over means even.
parity-think =
    { $parity ->
        [odd] Put each number in pairs. Where is one seed left over?
       *[even] Put each number in pairs. Where is no seed left over?
    }
parity-told =
    { $parity ->
        [odd] { $number } has one seed with no partner. It is odd.
       *[even] In { $number }, every seed has a partner. It is even.
    }
slip-judges-by-first-digit =
    { $parity ->
        [odd] Every ten is even, so only the last digit decides. { $number } is odd.
       *[even] Every ten is even, so only the last digit decides. { $number } is even.
    }
pair-off-prompt = Put the { $seeds } seeds in pairs. Make all the pairs you can.
pair-off-think = A pair is two seeds. Are there two more in the heap?
pair-off-more = The heap has enough for another pair.
pair-off-done =
    { $left ->
        [0] Every seed has a partner.
       *[1] One seed is left over. It has no partner.
    }
pair-off-pairs = How many pairs did you make?
pair-off-seeds = That counts the seeds. These two seeds are just one pair.
pair-off-which = Is { $seeds } even or odd?
pair-off-left = Is a seed left over in the heap?
pick-parity-prompt =
    { $parity ->
        [odd] Which number is odd?
       *[even] Which number is even?
    }
pick-parity-sum =
    { $parity ->
        [odd] Which sum makes an odd number?
       *[even] Which sum makes an even number?
    }
pick-parity-sum-think = There is no need to add. Which numbers leave a seed over?
pick-parity-sum-told =
    { $odds ->
        [0] Both numbers pair off. So { $sum } is even.
        [1] Just one seed has no partner. So { $sum } is odd.
       *[2] The two gold seeds make a pair. So { $sum } is even.
    }
next-parity-prompt =
    { $parity ->
        [odd] What is the next odd number after { $from }?
       *[even] What is the next even number after { $from }?
    }
next-parity-think = Odd and even take turns. Is { $from } odd or even?
next-parity-nearer = { $given } is too far. Another one comes before it.
next-parity-solved =
    { $parity ->
        [odd] The next odd number after { $from } is { $next }.
       *[even] The next even number after { $from } is { $next }.
    }
mark-parity-prompt =
    { $parity ->
        [odd] Tap all the odd numbers.
       *[even] Tap all the even numbers.
    }
mark-parity-think = Which digit tells you if a number is odd or even?
mark-parity-solved =
    { $parity ->
        [odd] Odd numbers end in 1, 3, 5, 7 or 9.
       *[even] Even numbers end in 0, 2, 4, 6 or 8.
    }
why-last-digit-prompt = Is { $number } even or odd? Why?
why-last-digit-last =
    { $parity ->
        [odd] Odd: it ends in { $ones }
       *[even] Even: it ends in { $ones }
    }
why-last-digit-first =
    { $parity ->
        [odd] Odd: it starts with { $tens }
       *[even] Even: it starts with { $tens }
    }
why-last-digit-two = Even: it has two digits
why-last-digit-not-two = { $odd } has two digits, but one seed is left over. Pair seeds, not digits.
why-last-digit-think = Can a full ten ever leave a seed over?
why-last-digit-tens = Each full ten is five pairs. Look at the last frame.
