practice-choose = Or pick for yourself
practice-today-about = Five minutes of old and new skills. Win stars, and water your plants.
practice-level = Level { $level }
practice-mastered = Mastered
practice-unknown = This link asks for a skill that we don’t have. Pick one below.
practice-again = Another round
practice-finished = Round finished!
practice-tally = { $alone ->
    [0] You kept going through all { $of } questions.
   *[other] You did { $alone } of { $of } alone.
}
practice-new-star = A new star: { $skill }
practice-new-level = { $skill }: on to level { $level }
practice-stars = { $unit }: { $stars } of { $of } stars
practice-no-stars = { $unit }: keep going to win stars.
practice-puzzle = And now a puzzle
