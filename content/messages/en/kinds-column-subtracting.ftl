column-subtracting-think = Start with the ones. Are there enough to take from?
column-subtracting-short = { worth-count } can’t give { $lower }. { worth-unpack }.
column-subtracting-zero = There are too few ones, and no ten to unpack. Unpack 1 hundred first.
column-subtracting-then = Now unpack 1 of those tens into 10 ones.
slip-smaller-from-larger = We must take { $lower } from { $seeds }, not { $seeds } from { $lower }. The house has too few.
slip-keeps-unpacked-ten =
    { $worth ->
        [100] The unpacked hundred has gone. Take away from { worth-count }.
       *[10] The unpacked ten has gone. Take away from { worth-count }.
    }
take-from-row-prompt = Take { $lower } away from { $upper }.
take-from-row-over = { $number } has only { worth-count }. Tap the house with the ring to put some back.
take-from-row-more = { $number } has { worth-count }. Take more from the house with the ring.
take-from-row-short = { $number } has { worth-count }, and this house has too few. Tap the arrow with the ring.
take-from-row-spare = That house did not need ten more. Tap the arrow to swap them back.
take-from-row-done = You have taken { $lower }. The top row is what is left.
take-from-row-left = Which number is left?
unpack-one-prompt = Tap the arrow to unpack 1 ten into 10 ones.
unpack-one-think = Where is the arrow? Which way will the seed go?
unpack-one-done = One seed left the tens, and ten came to the ones.
unpack-one-worth = What are the seeds worth now?
take-from-picture-prompt = The seeds show { $upper }. Take away { $lower }.
column-difference-prompt = Take away. What is left?
take-each-column-prompt =
    { $worth ->
        [100] Take away the hundreds. How many hundreds are left?
        [10] Take away the tens. How many tens are left?
       *[1] Take away. Unpack if you must. How many ones are left?
    }
take-each-column-think = How many does the top have now? Is that enough to take from?
why-same-worth-prompt = This was { $number }. A ten was unpacked. What is it worth now?
why-same-worth-same = The same: a ten is ten ones
why-same-worth-more = More: there are more seeds
why-same-worth-less = Less: a ten has gone
why-same-worth-before = At first it was { $number }. Watch the gold seed.
why-same-worth-told = One ten and ten ones are worth the same. It is still { $number }.
why-same-worth-not-more = There are more seeds, but those ten are worth just one gold seed.
why-same-worth-not-less = The ten is still here. It has become ten ones.
