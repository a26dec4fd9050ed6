classwork-exit-rule = Three right is “alone”. Two right, or three with a hint or seeds, is “with help”. Fewer is “not yet”.
classwork-board = An empty board. The bottom row is A to F from the left, and the top row a to f from the right.
classwork-houses = A row of houses from A. Their seeds: { $seeds }.

classwork-fill = Find the missing numbers.
classwork-stories = Solve the problem.
classwork-count = How many seeds are in the house?
classwork-draw = Draw this many seeds.
classwork-dots =
    { $seeds ->
        [one] { $seeds } dot
       *[other] { $seeds } dots
    }
classwork-from = { $seeds } from { $house }
classwork-sown = Sow. Which houses get a seed?
classwork-how-many-sown = Sow from the first house, and land in the second. How many seeds?
classwork-landing = Sow. Where does the last seed land?
classwork-lap-landing = Sow, and skip the house you start from. Where does the last seed land?
classwork-signs = Write <, = or >.
classwork-order = Put in order, smallest first.
classwork-double = Write the double.
classwork-half = Write the half.
classwork-odd-or-even = Odd or even?
classwork-parity =
    { $parity ->
        [odd] odd
       *[even] even
    }
classwork-next-even = Write the next even number.
classwork-pairs = How many pairs? How many left over?
classwork-tens = How many tens? How many ones?
classwork-digits = Write in digits.
classwork-largest = Which is the largest?
classwork-columns = Write in columns, and work it out.
classwork-part = How many is it?
classwork-whole = { part-of } = { $share }
classwork-tally-read = The tally shows seeds won. How many does the house win?
classwork-tally-more = Which house has more marks?
classwork-tally-gap = How many more marks does the first house have?
classwork-tally-total = How many marks in all?

classwork-first-child = Ama
classwork-second-child = Kofi
classwork-tale-gain =
    { $setting ->
        [market] Ama has { $first } oranges. She buys { $second } more. How many now?
       *[game] Kofi has { $first } seeds. He wins { $second } more. How many now?
    }
classwork-tale-gains =
    { $setting ->
        [market] Ama sells { $first } oranges, then { $second }, then { $third }. How many in all?
       *[game] Kofi wins { $first } seeds, then { $second }, then { $third }. How many in all?
    }
classwork-tale-loss =
    { $setting ->
        [market] Ama has { $first } oranges. She sells { $second }. How many are left?
       *[game] Kofi has { $first } seeds. He gives away { $second }. How many are left?
    }
classwork-tale-gap =
    { $setting ->
        [market] Ama has { $first } oranges, and wants { $second } in all. How many must she buy?
       *[game] Kofi has { $first } seeds, and wants { $second } in all. How many must he win?
    }
classwork-tale-times =
    { $setting ->
        [market] Ama has { $first } bags, with { $second } oranges in each. How many oranges?
       *[game] Kofi fills { $first } houses, with { $second } seeds in each. How many seeds?
    }
classwork-tale-share =
    { $setting ->
        [market] { $second } children share { $first } oranges fairly. How many does each get?
       *[game] Kofi has { $first } seeds, and puts { $second } in each house. How many houses does he fill?
    }
classwork-tale-left =
    { $setting ->
        [market] { $second } children share { $first } oranges fairly. How many does each get? How many are left?
       *[game] Kofi has { $first } seeds, and puts { $second } in each house. How many houses does he fill? How many seeds are left?
    }
classwork-tale-more =
    { $setting ->
        [market] Ama has { $first } oranges, and Kofi has { $second }. Who has more?
       *[game] Ama wins { $first } seeds, and Kofi wins { $second }. Who wins more?
    }
classwork-tale-pairs =
    { $setting ->
        [market] Ama has { $first } oranges, and puts two in each bag. How many bags? How many oranges are left?
       *[game] { $first } children make pairs for a game. How many pairs? How many children are left?
    }
classwork-tale-part =
    { $setting ->
        [market] Ama has { $whole } oranges. She sells { part-name } of them. How many does she sell?
       *[game] Kofi has { $whole } seeds. He gives away { part-name } of them. How many is that?
    }
classwork-tale-laps = Kofi sows { $first } seeds. A lap takes 11. How many full laps? How many seeds are left after them?
