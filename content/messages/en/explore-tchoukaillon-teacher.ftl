tchoukaillon-aim = Solve a puzzle by working backwards from its end.
tchoukaillon-needs = For each pair: a row of four cups of an egg box, a lid on their right as the store, and a handful of seeds.
tchoukaillon-start = Lay out { $row } from the left. Empty a cup, and sow towards the store: the last seed must land in it. Clear the board together. Pairs then seek boards that clear, with 1 to { $most } seeds.
tchoukaillon-ask-order = Two cups can be sown. Which goes first? (The nearer, or it gets a seed too many.)
tchoukaillon-ask-back = Can you undo a move, to get the board for { $seeds }? ({ $row })
tchoukaillon-reason = A move stores one seed, empties its cup and adds a seed to each nearer cup. So it came from the nearest empty cup, and can be undone in just one way. Going back from the empty board gives one board for each total, if the row is long enough.
