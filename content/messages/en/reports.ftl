## The head teacher’s page

head-tab = Head teacher
head-print = Print this page
head-no-check = This page shows how many pupils were in each unit at each check. The class has not had a check yet.
head-give-check = Give the check
head-dates =
    { $count ->
        [one] one check, on { $first }
       *[other] { $count } checks, from { $first } to { $last }
    }
head-chart = Pupils in each unit, at each check
head-unchecked = Not checked
head-can = What they can do
head-can-count = Can add and take away within 10: { $counts }.
head-can-add = Can add within 20: { $counts }.
head-can-tens = Can calculate with tens and ones: { $counts }.
head-can-multiply = Can multiply and share: { $counts }.
head-count-of = { $count } of { $all }
head-then = { $before }, then { $after }
head-all-of = { $counts }, of { $all }
head-moved = Who has moved
head-one-check = One check shows where the class starts. The next will show who has moved.
head-moved-up =
    { $count ->
        [one] One pupil has moved up a unit or more.
       *[other] { $count } pupils have moved up a unit or more.
    }
head-moved-top =
    { $count ->
        [one] One was at the top already, and still is.
       *[other] { $count } were at the top already, and still are.
    }
head-moved-same =
    { $count ->
        [one] One is in the same unit.
       *[other] { $count } are in the same unit.
    }
head-moved-down =
    { $count ->
        [one] One was placed lower than at first.
       *[other] { $count } were placed lower than at first.
    }
head-moved-unknown =
    { $count ->
        [one] One has not had two checks, so we can’t say.
       *[other] { $count } have not had two checks, so we can’t say.
    }
head-names-same = Not moved yet ({ $count })
head-names-down = Placed lower than at first ({ $count })
head-our-own = The check is our own, from Oware Lessons, with two questions for each unit. It is not a validated test, one slip can change a result, and it can’t show what caused a gain.
head-compared = Each pupil’s first result is compared with their latest. A pupil can learn much and stay in one unit.
head-missed = Pupils who were not checked were away, or not yet in the class.
head-leavers =
    { $count ->
        [one] One pupil who has left the class is not counted at any check.
       *[other] { $count } pupils who have left the class are not counted at any check.
    }
head-left-out =
    { $count ->
        [one] For room, the second check is not shown.
       *[other] For room, the { $count } checks after the first are not shown.
    }

## A family’s slip. It never needs to know whether the child is a girl or a boy.

family-tab = Families
family-place = Pupil { $number } of { $all }
family-next = Next
family-send = Send
family-copy = Copy as text
family-copied = Copied.
family-not-copied = The slip is selected. Copy it yourself.
family-print-all =
    { $pages ->
        [one] Print all (one page)
       *[other] Print all ({ $pages } pages)
    }
family-print-one = Print this one
family-starting = We are glad to have your child in our class. A few minutes of play with you will be a real help.
family-learning = Your child is learning numbers with a game of seeds. Your praise helps.
family-working = Your child is working on “{ $unit }”. Each child has their own pace, and your praise helps.
family-moved-up = Good news: your child has moved up, and is now working on “{ $unit }”.
family-ready = Your child is ready for “{ $unit }”. Each child has their own pace, and your praise helps.
family-moved-up-ready = Good news: your child has moved up, and is ready for “{ $unit }”.
family-beyond = Good news: your child is ready for our hardest work.
family-can = Your child can now
family-with-help = With a little help, your child can
family-ahead = The next goal is to
family-at-level = { $words } (level { $level })
family-example = { $words }, such as { $example }
family-game = Play at home: { $game }
family-passed-count = add and take away within 10
family-passed-add = add within 20
family-passed-tens = calculate with tens and ones
family-passed-multiply = multiply and share
family-can-counting = count a set of things
family-can-one-to-one = say one number for each seed
family-can-comparing = say which number is more
family-can-counting-on = count on from a number
family-can-number-bonds = find two parts that make a number
family-can-taking-away = take away and say what is left
family-can-one-more = say what one more makes
family-can-doubles-and-halves = double and halve
family-can-odd-and-even = tell odd from even by making pairs
family-can-adding-to-20 =
    { $level ->
       *[1] add within 10
        [2] add across ten
        [3] add three numbers
    }
family-can-adding = add several numbers
family-can-story-problems = turn a story into a sum
family-can-tens-and-ones = group in tens and ones
family-can-subtracting = find how many more are needed
family-can-place-value = say what each digit is worth
family-can-column-adding = add in columns
family-can-column-subtracting = subtract in columns
family-can-reasoning-with-data = compare the bars of a chart
family-can-equal-groups = count equal groups
family-can-times-tables =
    { $level ->
       *[1] multiply by 2, 5 and 10
        [2] multiply by 3 and 4
        [3] multiply up to 10 × 10
    }
family-can-dividing =
    { $level ->
       *[1] share equally
        [2] share equally
        [3] divide with a remainder
    }
family-can-fractions =
    { $level ->
       *[1] find a half
        [2] find a quarter or a third
        [3] find three quarters
    }
family-can-remainders = find what is left over
family-can-patterns = carry on a number pattern
