card-check = Check
card-tap-several = Tap each one, then check.
card-next = Next
card-try-again = Try again
card-my-turn = My turn
card-more = Again
card-show-me = Show me
card-example = Example
card-chart = Part of the hundred chart
card-progress = { $done } of { $of } done
card-question = Question { $number } of { $of }
card-finished = Well done!
card-finished-all =
    { $of ->
        [one] You have finished this one.
       *[other] You have finished all { $of } questions.
    }
pad-answer = Your answer
pad-erase = Rub out
unreadable-empty = Tap a number first.
unreadable-several-numbers = Give just one number, with no space in it.
unreadable-not-whole = Give a whole number, such as 4 or 12.
unreadable-too-large = That number is too big to read. Try a shorter one.
unreadable-not-digits = Use only digits, such as 4 or 12.
unreadable-nothing-picked = Tap your choices first. Then check.
unreadable-store = That is a store. Tap a house.
exercise-count = { $count } …
exercise-sow-and-see = Not quite. Sow the seeds yourself, and see.
exercise-lets-see = Let’s sow the seeds, and see.
exercise-own-row = Choose a house in your own row, near you.
slip-counts-houses = That is the number of houses. Count the seeds inside them.
slip-swaps-tens-and-ones = The tens come before the ones. Tens: { $tens }. Ones: { $ones }.
slip-gives-total = That is a whole score. The question asks for the gap between the two.
sign-times = ×
sign-divide = ÷
sign-remainder = { $total } ÷ { $divisor } = { $quotient } r { $left }
