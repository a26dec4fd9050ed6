plan-title = Lesson plan: { $title }
plan-description = A script for teaching “{ $title }” in half an hour, with no device. It prints on two pages.
plan-eyebrow = Lesson plan { $number } of { $count }
plan-aim = Aim
plan-materials = Materials
plan-materials-note = Everyone needs something to write on. Egg boxes and beans will do for boards and seeds.
plan-curriculum = Practises part of
plan-key = Say the words in quotation marks. Their answers are in bold. South has houses A to F and the right-hand store, and North has a to f. Before each example, put the seeds back as they are drawn.
plan-key-numbers = Say the words in quotation marks. Their answers are in bold. This lesson needs none of the game’s rules. Each cup of the egg box is a house.

plan-routine-demonstration = One uses a real board at the front. The other shows the same on the chalkboard.
plan-routine-play = Pair against pair, from the position drawn here. Partners agree on each move and take turns with the seeds.
plan-routine-questions = Ask these while the tables play, or stop the class for a moment.
plan-routine-exit = Each pupil answers alone and holds it up. Record “alone” if it is right, “with help” if it is right after a hint or with seeds to try, and otherwise “not yet”.

plan-reminder-sow = To sow, pick up all the seeds of one of your houses and drop them one to a house, along the arrows and never in a store.
plan-reminder-capture = If your last seed makes two or three in a house of the other row, you capture them.
plan-reminder-chain = Walk back from there, and keep capturing while their houses hold two or three.
plan-reminder-stuck = A sowing that goes right round jumps over its own house. If a pair has nothing to sow, set up again.

plan-print = Print this plan
plan-show-position = Show this to the class
plan-onward = What next
plan-to-teach = Teach it step by step
plan-to-planner = Make a pack for my class
plan-to-next = Next plan: { $title }
plan-to-record = Record the marks
plan-to-worksheet = Worksheet
plan-to-lesson = The pupil’s lesson
plan-to-all = All the plans

plan-box = Houses with { $houses }, and { $heap } beside them
plan-chart = A hundred chart with rings round { $series }
plan-choice-move = Move
plan-choice-wins = Wins
plan-choice-risks = Risks

curriculum-gpf = UNESCO GPF
curriculum-ghana = Ghana
curriculum-common-core = Common Core
curriculum-france = France
curriculum-hungary = Hungary

## Facts. Each stands inside a sentence of a plan, so none ends with a full stop.

plan-house = house { $letter }
plan-pair = { $one } and { $other }
plan-side = { $side ->
    [south] South
   *[north] North
}
plan-seeds = { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}
plan-tens = { $tens ->
    [one] { $tens } ten
   *[other] { $tens } tens
} and { $ones ->
    [one] { $ones } one
   *[other] { $ones } ones
}
plan-laps = { $seeds } = { $laps } × { $lap } + { $left }
plan-product = { $houses } × { $each } = { $seeds }
plan-verdict = { $why ->
   *[captured] It captures { $seeds } seeds
    [own-side] No capture: it is on our own side
    [too-few] No capture: that is too few
    [too-many] No capture: that is too many
    [grand-slam] No capture: it would take all their seeds
}
plan-stop = { $why ->
    [own-side] House { $letter } is on our own side
   *[other] House { $letter } holds { $seeds }, not two or three
}
