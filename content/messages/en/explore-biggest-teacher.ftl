biggest-aim = Find a greatest value by trying, and then give a reason why it can’t be beaten.
biggest-needs = For each pair: an egg box of twelve cups, and { $seeds } seeds.
biggest-start = Put { $seeds } seeds in the near right cup, and 1 in the far left cup. Sow, and capture 2. In pairs, one pupil now fills the far row as they like, and the other plays the same move and adds up the capture. Keep the class’s record on the chalkboard.
biggest-ask-record = What is the most that one cup can give?
biggest-ask-slam = Put 2 in every far cup. What do you capture? (Nothing: it is a grand slam.)
biggest-ask-rule = What would the record be if a grand slam captured? ({ $hoped })
biggest-reason = A captured cup holds 3 seeds at most. Taking all six far cups is a grand slam, which captures nothing. So no move beats { $houses } × 3 = { $most }. To reach it, leave the far right cup empty, and put 2 in each of the others.
