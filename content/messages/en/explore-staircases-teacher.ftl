staircases-aim = Meet the triangular numbers, and find a way to add 1, 2, 3 and so on without counting.
staircases-needs = For each pair: one row of an egg box, and { $seeds } seeds, half of them of another colour.
staircases-start = Put 1 seed in the first cup, 2 in the next and 3 in the next, and count them together. Pairs write the total after each new cup. Then they tip each cup’s seeds into a line, so that the lines stand side by side like stairs.
staircases-ask-next = How does the total grow? What would one more step make? ({ $seeds })
staircases-ask-twin = Build the same staircase in the other colour. Can the two make a rectangle?
staircases-ask-big = How many seeds for { $steps } steps, without building it? ({ $seeds })
staircases-reason = Turned upside down, the second staircase loses a seed wherever the first gains one, so every line is the same length. For { $steps } steps that is { $steps } lines of { $tall }, or { $both } seeds. One staircase is half: { $seeds }.
