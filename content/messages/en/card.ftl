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
        [2] You have finished both questions.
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
