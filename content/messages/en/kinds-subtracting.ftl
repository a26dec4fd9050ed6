to-the-flag-prompt = You have { $from }. How many more do you need to reach { $flag }?
the-lead-prompt = They have { $to }. You have { $from }. How far ahead are they?
the-lead-theirs = Their score: { $to }
the-lead-yours = Your score: { $from }
other-score-prompt = The two scores make { $seeds }. Yours is { $from }. What is theirs?
gap-found = The gap is { $gap }. You can also write { $to } − { $from } = { $gap }.
gap-one-over = Count the hops, and not the number that you start on.
gap-together = Not quite. Let’s count the hops along the track.
gap-think = Find both numbers on the track. How many hops lie between them?
gap-first = That is { $hops } so far. Keep counting on.
feed-them-prompt = Their row is empty. Which house can feed them?
feed-them-fed = It needs { $hops } to reach their row, and it has { $seeds }. They are fed!
feed-them-short = It needs { $hops } and has only { $seeds }. That is { $short } too few.
feed-them-think = How many hops is it from each house to their row?
feed-them-first = The blue numbers count the hops to their row. Which house has enough?
fill-to-flag-prompt = You have { $from }. Add seeds to reach { $flag }.
fill-to-flag-think = A full frame is ten. How many more must go in?
fill-to-flag-how-many = How many more did you need?
