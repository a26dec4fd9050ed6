## The form

term-intro = Say how long your term is, and get a calendar: what each group does in each period.
term-weeks = Weeks
term-periods = Periods in a week
term-groups = Groups
term-groups-help = Tick the unit where each group starts, { $most } at most. A guess will do until the check.
term-tick-groups = Tick from 1 to { $most } groups.
term-change-groups = Change the groups
term-checked = The class has just had the check
term-carry-on = The class knows the game: go on from its marks
term-begins = First lesson: { $skill }
term-make = Make the calendar
term-keep = Plan the term for { $name }
term-replaces = { $name } already has a calendar. This one takes its place, and starts at week 1. Marks and checks are kept.
term-replace = Replace the calendar
term-back = Back to the calendar

## The calendar

term-from-link = This calendar comes from a link. It changes nothing for { $name }.
term-use = Use it for my class
term-own = My own calendar
term-over = { $name } has finished its term.
term-reports = See the reports
term-week-shown = Week
term-week-of = Week { $number } of { $weeks }
term-earlier = The week before
term-later = The next week
term-day = Period { $day }
term-from-day = From period { $day }:
term-today = Today
term-next = Next
term-done = Done
term-teach = Teach now
term-miss = Missed?
term-take-back = Not missed
term-missed = Missed: the rest moves on
term-together = Whole class: { $lesson }
term-skill-level = { $skill }, level { $level }
term-open-pack = The pack for week { $week }
term-print = Print the term
term-new = Plan a new term
term-change = Change the term
term-link = This calendar’s link, for a colleague. It holds no names.

## On paper

term-summary = A term of { $weeks } weeks, with { $periods } periods in each
term-key = The group in bold is with you, and ends on the exit ticket. The level is in brackets.
term-key-ahead = The row with + names the week’s investigation, for quick finishers.
term-week-short = Wk
term-day-short = Per.
term-short-teach = Lesson:
term-short-practice = Practice:
term-short-problems = Problems:
term-short-game = Game:
term-short-review = Review:

## A week's pack

term-printer = I can make copies for the pupils
term-pack-plan = Follow the plan “{ $lesson }”, in this pack.
term-pack-sheet = Give out the worksheet for this skill and level.
term-pack-sheets = The worksheets
term-pack-copies = Copy each worksheet once for every two pupils in its group, and cut it in half.
term-pack-ticket = Exit ticket
term-pack-marking = Marking an exit ticket
term-pack-instead = Use it in place of a plan’s last question.
term-pack-rules = How the table games go
term-pack-investigations = To print an investigation, open the calendar on the phone and tap its name.
term-pack-check = Write the questions on the chalkboard, without the answers. Each pupil works alone. A and B are unit 1, C and D unit 2, and so on. A pupil belongs in the first unit whose two are not both right.

## A setting that could not be used as it was given

term-too-many-groups = Groups: the address has “{ $given }”, but a term has at most { $most }. The last is left out.
