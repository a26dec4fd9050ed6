planner-class = Your class
planner-pupils = Pupils
planner-minutes = Minutes in a period
planner-levels = Levels
planner-levels-1 = Level 1: easier
planner-levels-2 = Level 2: in between
planner-levels-3 = Level 3: harder
planner-have = What you have, if anything
planner-have-printer = A printer or a copy shop
planner-have-screen = One screen
planner-have-phones = Pupils’ phones
planner-paper = Paper
planner-paper-a4 = A4
planner-paper-letter = US Letter
planner-course = Your lessons
planner-lessons = Lessons to teach
planner-all-lessons = Choose the whole unit
planner-no-lessons = Clear this unit
planner-order = In this order
planner-earlier = Teach “{ $title }” earlier
planner-later = Teach “{ $title }” later
planner-empty = Tick at least one lesson, and your pack will appear here.
planner-print = Print the pack
planner-save-as-pdf = How to save it as a PDF
planner-link = Send this address to a colleague

## The pack

pack-summary = { $lessons ->
    [one] { $lessons } lesson
   *[other] { $lessons } lessons
} of { $minutes } minutes for { $pupils ->
    [one] { $pupils } pupil
   *[other] { $pupils } pupils
}
pack-gather = What to gather
pack-grouping = Seat the class at { $groups }. This is enough for the whole pack.
pack-groups = { $groups ->
    [one] { $groups } table
   *[other] { $groups } tables
} of { $size }
pack-period = Each period
pack-advice = With what you have
pack-tip-printer = Each table needs a printed board or an egg box. Beans or small stones make good seeds.
pack-tip-no-printer = Use egg boxes or hollows in the ground, with beans or small stones. Read each plan from this screen, and rule the recording table in an exercise book.
pack-tip-copies = Cut in half, a page of exercises serves two pupils, so each lesson needs { $copies ->
    [one] { $copies } copy
   *[other] { $copies } copies
}{ $levels ->
    [1] {""}
   *[other] , shared among the levels
}. Use them for early finishers or as homework, and keep the keys.
pack-tip-no-copies = Copy the worksheet’s questions on to the chalkboard for early finishers{ $levels ->
    [1] {""}
   *[other] , one column for each level
}. The answers are in its key.
pack-tip-chalk = Copy each lesson’s chalkboard practice for early finishers{ $levels ->
    [1] {""}
   *[other] , one column for each level
}. Leave out the answers, which stand beside the questions.
pack-tip-no-levels = No level is ticked, so this pack has no worksheets.
pack-tip-screen = Open each position in “Show the class” in place of drawing it, and step through the move there.
pack-tip-phones = After the demonstration, pupils can do their own lesson on a phone, two to a phone. Have them save the site for offline use beforehand.
pack-also-print = To print as well as this pack
pack-copies = { $copies ->
    [one] { $copies } copy
   *[other] { $copies } copies
}
pack-print-boards = The egg-box kit, and other boards
pack-make-boards = Make boards with no printer
pack-lessons = The lessons
pack-show = Show the class
pack-pupil-lesson = The pupil’s lesson
pack-lesson-pages = { $title }: the plan{ $levels ->
    [0] {""}
    [one] , and a worksheet
   *[other] , and { $levels } worksheets
}
pack-lesson-chalk = { $title }: the plan, and chalkboard practice
pack-chalk = { $title }: chalkboard practice
pack-keys = The answer keys
pack-record-sheet = The recording table
