ten-pair-prompt =
    { $way ->
        [up] Fill the frame, to make ten.
       *[down] The frame has ten. Take seeds out, to leave { $end }.
    }
ten-pair-then =
    { $way ->
        [up] How many did you add?
       *[down] How many did you take away?
    }
ten-end-prompt =
    { $way ->
        [up] We add { $change } to { $start }. First make ten, and stop.
       *[down] We take { $change } from { $start }. First go back to ten, and stop.
    }
ten-end-then =
    { $way ->
        [up] Add the rest in your head. How many in all?
       *[down] Take the rest in your head. How many are left?
    }
ten-change-prompt = We go from { $start } to { $end }. First get to ten, and stop.
ten-change-then =
    { $way ->
        [up] To reach { $end }, how many do we add in all?
       *[down] To reach { $end }, how many do we take in all?
    }
ten-full = One full frame. That is ten.
frame-picture-end =
    { $way ->
        [up] Add the gold seeds. How many in all?
       *[down] The gold seeds go away. How many are left?
    }
frame-picture-change =
    { $way ->
        [up] How many more would make { $end }?
       *[down] How many must go, to leave { $end }?
    }
ten-frames-figure = Ten-frames. Their seeds: { $seeds }
ten-numbers-prompt = Find the missing number.
ten-within-think =
    { $way ->
        [up] You have { $start }. Can you count on from there?
       *[down] You have { $start }. Can you count back from there?
    }
ten-within-solved =
    { $way ->
        [up] { $start } and { $change } make { $end }.
       *[down] { $start } take away { $change } leaves { $end }.
    }
ten-first-seed =
    { $way ->
        [up] You have { $start } already. The first new seed makes { $next }.
       *[down] Don’t count the { $start }. The first seed goes, and that leaves { $next }.
    }
ten-copied =
    { $asks ->
        [end] { $start } is where we start. Let’s see where we end.
       *[change] { $end } is where we end. How far is that from { $start }?
    }
ten-think =
    { $way ->
        [up] You have { $start }. How many more would fill the frame?
       *[down] You have { $start }. How many are outside the full frame?
    }
ten-rest-think = { $toTen } got you to ten. How many more must move?
ten-gold-think = The gold seeds are the ones that moved. Can you count them?
ten-reached =
    { $way ->
        [up] Add { $toTen } to make ten. That leaves { $rest } to add.
       *[down] Take { $toTen } to get to ten. That leaves { $rest } to take.
    }
ten-how-far = From { $start } to ten is { $toTen }. How far is it from ten to { $end }?
ten-beyond =
    { $way ->
        [up] Ten and { $rest } make { $end }.
       *[down] Ten take away { $rest } leaves { $end }.
    }
ten-solved = First { $toTen } to reach ten, then { $rest } more to reach { $end }.
ten-all-again =
    { $way ->
        [up] We used { $toTen } of the { $change } to make ten. So add only { $rest } more.
       *[down] We took { $toTen } of the { $change } to get to ten. So take only { $rest } more.
    }
ten-stopped = Ten is only a stop on the way. There is more to do.
ten-turned = We must take { $change }: first { $toTen } to get to ten, then the rest from the ten.
ten-one-leg = There are two steps: to ten, and on from ten. Count them both.
ten-three-think = What do the first two numbers make?
ten-three-first = { $one } and { $other } make { $start }. Go on from there.
why-the-rest-prompt = We made ten. Why do we now add { $rest }, and not { $change }?
why-the-rest-used = { $toTen } of the { $change } filled the frame
why-the-rest-again = No, we must still add { $change }
why-the-rest-lost = We throw { $toTen } seeds away
why-the-rest-before = At first the heap had { $change }. Watch where they go.
why-the-rest-told = We split { $change } into { $toTen } and { $rest }. Each seed is added just once.
why-the-rest-not-lost = No seed is thrown away. Count the gold ones: all { $change } are here.
why-the-rest-think = Where did the gold seeds in the frame come from?
