column-adding-think = Start with the ones. Do they make ten or more?
column-adding-swap =
    { $worth ->
        [10] Swap 10 tens for 1 new hundred. That leaves { worth-count }.
       *[1] Swap 10 ones for 1 new ten. That leaves { worth-count }.
    }
slip-loses-new-ten =
    { $worth ->
        [10] Ten tens became the gold seed. Add that new hundred too.
       *[1] Ten ones became the gold seed. Add that new ten too.
    }
slip-writes-ten-in-line = { $seeds } seeds can’t stay in one house. Ten of them become one seed next door.
join-rows-prompt = Join { $lower } to { $upper }.
join-rows-swap = Join { $lower } to { $upper }. Swap if a house has ten or more.
join-rows-apart = The seeds with a ring are still below. Tap them to join.
join-rows-full = That house has { $seeds } seeds. Tap the arrow to swap ten of them.
join-rows-done = They are all joined, and no house has ten.
swap-ten-prompt =
    { $worth ->
        [10] Tap the arrow to swap 10 tens for 1 hundred.
       *[1] Tap the arrow to swap 10 ones for 1 ten.
    }
swap-ten-think = Which house has ten seeds or more?
swap-ten-done = Ten seeds became one. It is worth as much as all ten.
add-rows-prompt = What do the two rows make together?
column-sum-prompt = Add. What is the total?
add-each-column-prompt =
    { $worth ->
        [100] Now add the hundreds. How many hundreds in all?
        [10] Now add the tens. How many tens in all?
       *[1] Add the ones. How many ones in all?
    }
add-each-column-digit = { $digit } is the digit to write. How many are there before the swap?
add-each-column-think = Which digits are in this column? Is there a small one too?
why-small-one-prompt = Why is there a small 1 in this sum?
why-small-one-ten = Ten ones became a ten
why-small-one-left = One of the ones was left over
why-small-one-always = Every sum has a small 1
why-small-one-told = The small 1 is the gold seed: a new ten, made from ten ones.
why-small-one-not-left = Ten ones left their house. They became the gold seed, which is worth 10.
why-small-one-not-always = Here the ones made a new ten. With fewer than ten ones, there is no small 1.
