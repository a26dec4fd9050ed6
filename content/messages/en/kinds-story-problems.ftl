## The tales. See “Writing a story” in docs/content.md.

story-gain-bus =
    There are { $big } people on the bus. { $small } more { $small ->
        [one] gets
       *[other] get
    } on. How many are on it now?
story-gain-garden =
    There are { $big } birds in a tree. { $small } more { $small ->
        [one] comes
       *[other] come
    }. How many are there now?
story-gain-game = Kofi has { $big } seeds. He wins { $small } more. How many does he have now?
story-loss-bus =
    There are { $big } people on the bus. { $small } { $small ->
        [one] gets
       *[other] get
    } off. How many are still on it?
story-loss-market = Ama has { $big } oranges. She sells { $small }. How many are left?
story-loss-garden =
    There are { $big } birds in a tree. { $small } { $small ->
        [one] flies
       *[other] fly
    } away. How many are left?
story-both-market = Ama buys { $big } oranges, and Kofi buys { $small }. How many is that in all?
story-both-garden = There are { $big } birds in a tree, and { $small } on the ground. How many is that in all?
story-gained-bus = There are { $small } people on the bus. More get on, and now there are { $big }. How many got on?
story-gained-game = Kofi has { $small } seeds. He wins some more, and now he has { $big }. How many did he win?
story-lost-market = Ama has { $big } oranges. She sells some, and { $small } are left. How many did she sell?
story-lost-garden = There are { $big } birds in a tree. Some fly away, and { $small } stay. How many flew away?
story-rest-bus = In all, { $big } people are on the bus. { $small } are standing. How many are sitting?
story-rest-market = Ama and Kofi buy { $big } oranges in all. Ama buys { $small }. How many does Kofi buy?
story-before-gain-bus = { $small } more people get on the bus. Now there are { $big }. How many were on it before?
story-before-gain-game = Kofi wins { $small } more seeds. Now he has { $big }. How many did he have before?
story-before-loss-market = Ama sells { $small } oranges, and { $big } are left. How many did she have before?
story-before-loss-garden = { $small } birds fly away from a tree, and { $big } are left. How many were there before?
story-gap-market = Ama has { $big } oranges, and Kofi has { $small }. How many more does Ama have?
story-gap-game = Ama wins { $big } seeds, and Kofi wins { $small }. How many more does Ama win?
story-fewer-market = Ama has { $big } oranges. That is { $small } more than Kofi. How many does Kofi have?
story-fewer-game = Ama wins { $big } seeds. That is { $small } more than Kofi. How many does Kofi win?
story-two-steps-bus = There are { $big } people on the bus. { $small } get off, then { $third } get on. How many are on it now?
story-two-steps-garden = There are { $big } birds in a tree. { $small } fly away, then { $third } come. How many are there now?
story-solved =
    { $setting ->
        [bus] The answer is { $answer } { $answer ->
            [one] person
           *[other] people
        }.
        [market] The answer is { $answer } { $answer ->
            [one] orange
           *[other] oranges
        }.
        [garden] The answer is { $answer } { $answer ->
            [one] bird
           *[other] birds
        }.
       *[game] The answer is { $answer } { $answer ->
            [one] seed
           *[other] seeds
        }.
    }

## Pictures, hints and replies

story-setting =
    { $setting ->
        [bus] A bus
        [market] A market stall
        [garden] A tree in a garden
       *[game] An Oware board
    }
story-child =
    { $who ->
        [first] Ama
       *[second] Kofi
    }
story-cue = Act it out. Tap to add, or tap − to take away.
story-cue-back = The seeds show the end. Go back to the start.
story-acted = Yes, the seeds fit the story.
story-which = Which sentence tells the story?
story-chosen = This one tells the story. Now find the missing number.
story-not-that = That one tells another story. Watch the seeds.
story-choose-again = Which number sentence tells what happened?
story-think =
    { $plot ->
        [both] Does the story ask for a part, or for the whole?
        [rest] Which number is the whole? Which is a part?
        [gained] How many were there at first? How many at the end?
        [lost] How many were there at first? How many at the end?
        [before-gain] Were there more before, or fewer?
        [before-loss] Were there more before, or fewer?
        [gap] How many would Kofi need, to have as many as Ama?
        [fewer] Who has more, Ama or Kofi?
        [two-steps] Two things happen. Which happens first?
       *[other] Will there be more at the end, or fewer?
    }
story-how =
    { $plot ->
       *[gain] Start with { $big }. Put in { $small } more.
        [loss] Start with { $big }. Take { $small } away.
        [both] One part is { $big }. Put the other { $small } with it.
        [gained] Start with { $small }. Count the seeds that come, until there are { $big }.
        [lost] Start with { $big }. Count the seeds that go, until { $small } are left.
        [rest] One part is { $small }. Count how many more make { $big }.
        [before-gain] At the end there are { $big }. Take away the { $small } that came.
        [before-loss] At the end there are { $big }. Bring back the { $small } that went.
        [gap] Kofi has { $small }. Count how many more make { $big }.
        [fewer] Ama has { $big }. Kofi has fewer, so take { $small } away.
        [two-steps] Start with { $big }. Take { $small } away, then put in { $third }.
    }
story-told = The story tells you { $told }. It asks for another number.
story-half-told = That is right so far. But then more come.
story-other-way =
    { $way ->
        [on] That is taking away, but nothing goes. Let’s act it out.
       *[other] That is adding, but some go away. Let’s act it out.
    }
slip-follows-word =
    { $way ->
        [on] A word sounds like taking away. But see what the whole story does.
       *[other] A word sounds like adding. But see what the whole story does.
    }
why-not-add-prompt = Ama has { $big } seeds. That is { $small } more than Kofi. How do you find Kofi’s, and why?
why-not-add-fewer = Take away: Kofi has fewer
why-not-add-word = Add: the story says “more”
why-not-add-order = Take away: the big one is first
why-not-add-think = Who has more, Ama or Kofi?
why-not-add-first = The { $small } gold seeds are Ama’s extra ones. Kofi does not have those.
why-not-add-told = It is Ama who has more. Kofi has { $small } fewer, so he has { $answer }.
why-not-add-not-word = Adding gives Kofi { $sum }. But look: it is Ama who has more.
why-not-add-not-order = A story can start with either number. Look at who has more.
