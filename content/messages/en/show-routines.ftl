## The chooser

show-chooser = What to do
show-with-board = With the board
show-with-apparatus = With loose seeds
show-do-move = Play a move
show-do-ask = Ask, think, reveal
show-do-flash = Flash a house
show-do-cover = Cover a house
show-do-set-up = Set up the board
show-do-split = Split a heap
show-do-deal = Deal fairly
show-do-groups = Equal groups
show-do-pairs = Pairs
show-do-frames = Ten-frames
show-do-worths = 100, 10 and 1
show-make = Make a question from this board
show-set-up-hidden = Tap a house or a store.
show-bad-setting = The address has “{ $given }”, which can’t be shown. It is left out.

## Ask, think, reveal

show-think = Think
show-thinking = Think quietly. There is no hurry.
show-reveal = Reveal
show-go-on = Go on
show-next-question = Next question
show-skip = Skip
show-ask-a-move = Or tap a house to ask about its move.
show-row = How many seeds are in { show-side }’s row?
show-row-answer = { show-side }’s row has { board-seeds } in all.
show-fuller = Which row has more seeds? How many more?
show-fuller-answer =
    { $side ->
        [neither] Both rows have the same.
       *[other] { show-side }’s row has { $seeds } more.
    }
show-landing-answer = Seed { $seeds } is the last. It lands in { board-house }.
show-captured = Sow from the star. How many seeds are captured?
show-captured-answer = { show-side } captures { board-seeds }.
show-score = Sow from the star. How many seeds will { show-side } have captured in all?
show-score-answer = { show-side } has captured { board-seeds } in all.

## A set

show-question = Question { $number } of { $of }
show-answer = Answer: { $answer }
show-set-over = That was the last question. Well done!
show-right = right
show-plain-board = Show a board instead

## Flash and cover

show-flash = Flash
show-flash-again = Flash again
show-flash-choose = Tap a house to show it for two seconds.
show-flash-a-house = Tap a house, not a store.
show-flash-ready = Get ready to look.
show-flash-look = Look!
show-flash-how-many = How many seeds did you see? How did you see them?
show-flash-which = Which number did you see?
show-flash-answer = You saw { board-seeds }.
show-flash-number = The number was { $seeds }.
show-cover-choose = Tap what you want to cover.
show-cover-ask = How many seeds are hidden?
show-cover-answer =
    { $seeds ->
        [one] { $seeds } seed was hidden.
       *[other] { $seeds } seeds were hidden.
    }
show-cover-whole = The houses and stores have { board-seeds } in all.
show-worth-covered = { worth-name }, { board-covered }

## The apparatus

show-kit =
    { $kit ->
        [deal] Deal the heap so that every house has the same.
        [groups] Each house takes one group. How many groups can we make?
        [pairs] Put the seeds in pairs. Is one left over?
        [frames] Tap a frame to add a seed. How many more make ten?
        [lay] Tap a house to add a seed. What is the number?
        [pack] An arrow swaps ten for one. Does the number change?
        [unpack] An arrow unpacks one into ten. Does the number change?
       *[split] Tap the two houses to split the heap. Is there another way?
    }
show-kit-move = Move
show-kit-flash = Flash
show-kit-cover = Cover
show-setting-seeds = Seeds
show-setting-size =
    { $kit ->
        [groups] In each
       *[deal] Houses
    }
show-handles-lay = Add and take
show-handles-pack = Swap ten for one
show-handles-unpack = Unpack one
show-too-few = There are not enough seeds for that.
