groups-how-many = How many groups can you run?
groups-fewer =
    { $count ->
        [one] There is only one group, because all the pupils are in the same unit.
       *[other] There are only { $count } groups, because the pupils are in only { $count } units.
    }
groups-could-be-more = The pupils are now in more units than when these groups were made. For more groups, make them again at the foot of the page.
groups-term = Plan the term
groups-check = Give the check
groups-check-again = Check again
groups-steady = Tap a name to move that pupil. Groups and tables stay as they are until the next check. The helpers are the pupils in the highest unit, then those who had the best marks when the groups were made.
groups-again = Make groups and tables again

groups-unplaced = Not placed yet
groups-begin = A ten-minute check shows which unit each pupil needs. The groups come from that.
groups-by-marks =
    { $count ->
        [one] Place one pupil from their marks
       *[other] Place { $count } pupils from their marks
    }
groups-by-hand = Or tap a name to place them
groups-which-unit = Which unit should they work in?

groups-ready = Ready to move
groups-why-up = Does { $count } skills alone in “{ $unit }”.
groups-why-down = Has “not yet” for { $count } skills in “{ $unit }”.
groups-move-up = Move up to group { $number }
groups-move-down = Move down to group { $number }
groups-more = { $count } more

groups-table = Table { $number }
groups-helper = helper
groups-helper-key = Helpers are underlined
groups-empty = Nobody is in this group now.
groups-ahead =
    { $count ->
        [one] One of them is ready for a higher unit.
       *[other] { $count } of them are ready for a higher unit.
    }
groups-needs = To work on: { $skill }. Marked “alone” so far: { $alone } of { $all }.
groups-beside-calendar = This is for extra practice. The calendar has the next lesson.
groups-warm-ups = Give a warm-up question on
groups-class-slips = Commonest slips across the class
groups-plan = Lesson plan
groups-worksheet = Worksheet
groups-work = Set work
groups-slips = Commonest slips
groups-typed =
    { $count ->
        [one] One result came from a typed code,
       *[other] { $count } results came from typed codes,
    } so some slips may be missing: a typed code holds only the pupil’s commonest. Scan the QR code to get them all.
