teach-leave = Leave for the teachers’ page
teach-step = Step { $number } of { $count }
teach-this-step = This step
teach-back = Back
teach-next = Next
teach-close = Close
teach-mark = Mark
teach-answers = Answers
teach-others = The others

teach-questions = Questions
teach-slips = Slips
teach-easier = Easier
teach-harder = Harder

teach-who-does-what = Who does what
teach-chalk = On the chalkboard
teach-then-chalk = On the chalkboard, for tables that finish
teach-play = The table game
teach-then-play = Then the table game
teach-helpers-job = Tell the helpers: “Everyone works it out alone. Then compare, and check with seeds. Show how, but never tell the answer.”
teach-your-job = Stay with this group. Do the first one together, then go from table to table and ask “How do you know?”
teach-ticket = Exit ticket
teach-ticket-skill = You will mark today’s skill: { $skill }
teach-unmarked = Finish without marking

teach-missed = We missed this day
teach-missed-why = The rest of the term moves on by one period. It still ends on the same day, so its last weeks may change.
teach-missed-go = Move it on

teach-check-how = There is no lesson today. Everyone answers the same eight questions from the chalkboard, alone, on a slate or a scrap of paper.
teach-check-then-groups = Enter the results, and the groups follow them from the next period.
teach-check-then-reports = Enter the results, and the reports will show how far each pupil has come.
teach-check-go = Begin
teach-had-check = We have had it already
