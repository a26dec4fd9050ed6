equal-houses-aim = Find all the factors of a number by trying in order, and meet the primes.
equal-houses-needs = For each pair: two egg boxes of twelve cups, and { $seeds } seeds.
equal-houses-start = Deal { $seeds } seeds into 2 cups, and write 2 × 6. Deal them into 5 cups: some are left over, so that is not a way. One cup counts, and so does one seed in each. Pairs find every way, then try these heaps: { $heaps }.
equal-houses-ask-turn = You have 3 × 4. Which other way does that give you?
equal-houses-ask-odd = Does every odd heap have only two ways? (No: try { $seeds }.)
equal-houses-ask-primes = Which heaps up to { $most } have exactly two? ({ $primes })
equal-houses-reason = A number of cups that leaves nothing over is a factor. There can’t be more cups than seeds, so trying each in turn finds them all. A prime has exactly two factors, 1 and itself. 1 has only one, so it is not prime.
