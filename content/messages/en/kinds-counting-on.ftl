last-seed-landed =
    { $seeds ->
        [1] One seed makes one hop. It lands in the ring.
       *[other] { $seeds } seeds make { $seeds } hops. The last one lands in the ring.
    }
last-seed-think = How many seeds are in the star house? Each seed is one hop.
last-seed-first =
    { $seeds ->
        [1] Hop 1 is next door. Are any seeds left to sow?
       *[other] Hop 1 is next door. Count on to { $seeds }.
    }
reach-house-prompt = Which of your houses ends exactly in the ring?
reach-house-reached =
    { $seeds ->
        [one] 1 seed makes 1 hop, and that ends in the ring.
       *[other] { $seeds } seeds make { $seeds } hops, and that ends in the ring.
    }
reach-house-missed =
    { $seeds ->
        [one] 1 seed makes 1 hop. That does not end in the ring.
       *[other] { $seeds } seeds make { $seeds } hops. That does not end in the ring.
    }
reach-house-think = Pick a house. How many hops is it to the ring? Does it have that many seeds?
reach-house-first = The blue numbers count the hops to the ring. Which house has just that many seeds?
count-up-to-prompt = { $from } are covered. Touch seeds to count on to { $to }.
count-up-to-think = Say { $from }. What number comes next?
count-up-to-how-many = How many seeds did you count on?
