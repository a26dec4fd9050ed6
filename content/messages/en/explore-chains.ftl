chains-title = Chains of ten
chains-task = Start at the star. Make every chain of 2s and 3s worth { $total }.
chains-no-start = A chain starts at the star. That house needs 2 or 3 seeds.
chains-made = This chain is worth { $total }!
chains-found = { $sum }. You found a chain!
chains-other = This chain is worth { $made }, and we want { $total }.
chains-gap = A house with 1 seed ends the chain. Yours is worth { $made }.
chains-hint =
    { $twos ->
        [0] Start with a 3. What could come next?
        [1] Start with a 2, then a 3. What is still needed?
        [2] Start with two 2s, then a 3.
       *[all] Can you do it with no 3s at all?
    }
chains-done =
    { $count ->
        [2] You found both! A new order makes a new chain.
       *[other] You found all { $count }! How many 3s does each chain have?
    }
chains-totals-task = Now try any chain. Which totals can you make?
chains-total-hint =
    { $houses ->
        [1] Can just one house make { $total }?
       *[other] Can { $houses } houses make { $total }?
    }
chains-totals-done = Every total from { $least } to { $most }! Which ones can’t be made?
chains-figure = In seeds: { $sums }
chains-why = No chain worth { $total } has just one 3. Why not?
chains-odd = { $left } are left, and { $left } is odd
chains-odd-reply = Yes! 2s can never make { $left }. Let’s see it with seeds.
chains-table = { $total } is not in the 3 times table
chains-table-reply = True, but 2s can help: this makes { $total }. Why not with one 3?
chains-long = The chain would be too long
chains-long-reply = This one fits, and it makes 11. One house fewer makes 9.
chains-think = Take one 3 away from { $total }. Can 2s make the rest?
chains-first = Here is one 3, and then 2s. Look at the last seed.
chains-left-over = Take { $total } seeds. Make one 3, or three 3s, and pair off the rest. A seed is left alone, and 1 is never captured.
chains-two-kinds = Four 3s are more than { $total }. So a chain has no 3s, or two 3s. Then the rest pair off.
chains-orders = Put the first 3 in each place in turn, and move the other 3 along. Add the chain of 2s: { $count } chains, and no more.
chains-one-more = And other totals? Turn a 2 into a 3, and you get 1 more. Longer chains carry on, so no total is skipped.
chains-limits = 1 is too few to capture, so the smallest chain is worth 2. How big can one be? That is another investigation!
