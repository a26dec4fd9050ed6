odd-scores-aim = A first proof: see that examples suggest a rule, and that pairs show why it always holds.
odd-scores-needs = For each pair: { $seeds } seeds, and two lids of egg boxes as stores.
odd-scores-start = One pupil takes some of the seeds, and the other takes the rest, as at the end of a game. They count, and write the scores under “both even”, “both odd” or “one of each”. Repeat.
odd-scores-ask-empty = Which column is empty? Would more tries fill it? Lay your seeds in pairs.
odd-scores-ask-lost = What if a seed is lost? (With { $seeds }, it is always one of each.)
odd-scores-reason = { $seeds } seeds are { $pairs } pairs. An even score takes whole pairs, and leaves whole pairs. An odd score splits one pair, and leaves its partner alone. This needs every seed to be counted, so it fails for “First to 10”.
