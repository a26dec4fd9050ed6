teachers-stage-plan = Plan
teachers-stage-prepare = Prepare
teachers-stage-in-class = In class

teachers-term = Plan the term
teachers-term-about = A calendar for your groups, and a pack to print each week.
teachers-plans = Lesson plans
teachers-plans-about = Scripts for half an hour, with no device.
teachers-show = Show the class
teachers-show-about = A big board that plays any move, seed by seed.
teachers-make = Make a question
teachers-make-about = Your own boards and numbers, to show, print or set.
teachers-record = Recording table
teachers-record-about = Note who can do what, and see what to teach next.
teachers-investigations = Investigations
teachers-investigations-about = Open tasks with egg boxes, for pupils who are ahead.
teachers-print = Boards and worksheets
teachers-print-about = To print, or to make from an egg box.
teachers-offline = Use it offline
teachers-offline-about = Keep it all on a phone or a memory stick.

teachers-curriculum = Curriculum links of each lesson
teachers-lesson-and-skill = Lesson and skill
