plan-part-game = The game, if it is new to you
plan-part-idea = The idea
plan-part-chalkboard = Before you start: the chalkboard
plan-part-warm-up = Warm-up
plan-part-demonstration = Two pupils demonstrate
plan-part-play = Play at tables of four
plan-part-questions = Questions to ask
plan-part-slips = Slips to watch for
plan-part-easier = Easier
plan-part-harder = Harder
plan-part-closing = Closing talk
plan-part-exit = Last question
plan-part-home = To take home

plan-minutes = { $minutes } min
