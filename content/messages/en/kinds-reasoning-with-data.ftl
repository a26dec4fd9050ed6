chart-tally = A tally of the seeds that each move wins: { $wins }
chart-strip = A tally for each move: { $marks }
chart-bars = A bar chart of the seeds that each move wins: { $wins }
chart-risks = A bar chart. Seeds won: { $wins }. Seeds at risk: { $risks }
chart-move = Move
chart-won = Seeds won
chart-risked = Seeds at risk
spot-threat-prompt = It is their turn. Which of your houses can they capture?
spot-threat-found = Their last seed lands here: { $before } + 1 = { $seeds }. This house is in danger.
spot-threat-safe = { $before } + 1 = { $seeds }. That is not two or three, so this house is safe.
spot-threat-out-of-reach = { $before } + 1 = { $seeds }, but none of their moves captures here.
spot-threat-think = Houses with 1 or 2 are weak. Where can their last seed land?
spot-threat-first = Count the hops from their house with the star.
tally-move-prompt =
    { $level ->
        [3] Tally the star move’s risk. What is the most they can win next?
       *[other] Finish the tally. How many seeds does the star house win?
    }
tally-move-think =
    { $level ->
        [3] Sow it in your head. Which of your houses will have 1 or 2?
       *[other] Where does the last seed land? Does it make two or three?
    }
tally-move-first =
    { $level ->
        [3] Here is the board after your move. Try each of their houses.
       *[other] Each hop adds one seed. Walk back from the last one.
    }
tally-move-tallied =
    { $level ->
        [3] This move risks { $marks }. Each seed gets one mark.
       *[other] This move wins { $marks }. Each seed gets one mark.
    }
read-tally-prompt =
    { $level ->
        [1] The tally shows seeds won. How many does { $one } win?
        [2] How many more seeds does { $one } win than { $other }?
       *[3] Add up the seeds tallied for { $one } and { $other }.
    }
read-tally-first =
    { $level ->
        [1] Here is the tally as bars. Follow the top of { $one } to the numbers.
       *[other] Here is the tally as bars. { $one } wins { $a }. Now read { $other }.
    }
read-tally-think = Each mark is one seed. How many is a crossed bundle?
read-tally-gap = “How many more” is the gap between the tops of the two bars.
read-tally-bars = Each bar is as tall as its tally.
best-bar-prompt =
    { $level ->
        [3] Take the risk (pale) from the win (dark). Tap the best house.
       *[other] The bars show what each move wins. Tap the best house.
    }
best-bar-think =
    { $level ->
        [3] Take the risk away from the win. Which move has most left?
       *[other] Which bar is the tallest? Which letter is under it?
    }
best-bar-won =
    { $best ->
        [yes] { $letter } wins { $won }. It has the tallest bar.
       *[no] { $letter } wins { $won }. Another bar is taller.
    }
best-bar-risked =
    { $best ->
        [yes] { $letter } wins { $won } and risks { $risk }. No move gains more.
       *[no] { $letter } wins { $won } and risks { $risk }. Another move gains more.
    }
best-bar-first = It is one of the two houses with a ring. Compare their bars.
count-weak-prompt = Touch the seeds of every house with 1 or 2.
count-weak-think = Look at one house at a time. Does it have fewer than 3?
count-weak-missed = The house with a ring has only { $seeds }. Count it too.
count-weak-safe = The house with a ring has { $seeds }. Touch its gold seeds to leave them out.
count-weak-done = Seeds in weak houses: { $seeds }.
