## Puzzles that look ahead or back: the themes win, trap, before and review.

puzzle-ask-before = Your last seed fell at the star. Which house did you sow?
puzzle-ask-trap = Set a trap: be sure to capture on your next turn.
puzzle-ask-win =
    { $moves ->
        [1] Reach { $target } with this move.
       *[other] Reach { $target } in { $moves } moves. Which house first?
    }
puzzle-think-before = A house is empty once it is sown. Could the seeds have passed an empty house?
puzzle-think-trap = Can you aim at two houses at once, or at one that can’t get away?
puzzle-think-win = How many more seeds do you need? Where could they come from?
puzzle-step-aim = Get a house ready to land in { $house } on your next turn.
puzzle-step-back = Walk back from the star, one seed a house, until you meet an empty house.
puzzle-right-before =
    { $seeds ->
        [one] Yes! Before the move, house { $house } held { $seeds } seed.
       *[other] Yes! Before the move, house { $house } held { $seeds } seeds.
    }
puzzle-right-trap = Yes! No reply gets away. Now spring the trap.
puzzle-right-on-the-way = Yes! They can’t stop you now. Keep going.
puzzle-short-win = That leaves your score at { $score }. It is not enough to win.
puzzle-escapes-trap = They sow { $house } and get away. You have nothing to capture.
puzzle-escapes-win = They sow { $house }, and now you can’t be sure to win in time.
puzzle-differs = Sowing { $from } would leave a seed in house { $house }, on the way to the star. But that house is empty.
puzzle-rewind = Put the seeds back, and sow them again.
puzzle-refused-far = That house is theirs. Choose one on your side.
puzzle-refused-full = That house still has seeds. The house you sowed is empty now.
