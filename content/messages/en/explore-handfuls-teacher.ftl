handfuls-aim = Find a pattern that goes up in 11s, use it to predict, and explain it by laps and what is left over.
handfuls-needs = For each pair: an empty egg box of twelve cups, { $all } seeds and a paper star.
handfuls-start = Sow { $first } seeds from the near right cup, and mark the last cup with the star. Pairs look for other handfuls that end there. They empty the box each time, start from the same cup, and skip that cup on each lap.
handfuls-ask-step = Put your handfuls in order. What is the step? Why isn’t it 12?
handfuls-ask-other = Move the star to where { $first } seeds end. Can you list the handfuls before you sow?
handfuls-ask-never = In which cup does no handful end? (The one that you start from.)
handfuls-reason = A lap skips the starting cup, so it takes 11 seeds, and meets the marked cup once. The handfuls are { $first } and any number of laps. The next would be { $next }, which is more than the { $all } seeds of the game.
