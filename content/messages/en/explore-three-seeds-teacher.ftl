three-seeds-aim = See that a seed’s place gives its worth, and work in order to be sure of having every answer.
three-seeds-needs = For each pair: three cups of an egg box, marked 100, 10 and 1, and { $seeds } seeds.
three-seeds-start = Put one seed in each cup, and read the number together. Move one seed, and read it again. Pairs then write each number that they make on a card of its own, always using all the seeds.
three-seeds-ask-ends = Which is the biggest number? Which is the smallest?
three-seeds-ask-order = Put your cards in order. Where might one be missing?
three-seeds-ask-more = How many numbers would { $seeds } seeds make? ({ $count })
three-seeds-reason = The hundreds hold 0, 1, 2 or 3 seeds. The tens take any number of those that are left, and the ones must take the rest. Each seed more in the hundreds leaves one way fewer: { $sum }.
