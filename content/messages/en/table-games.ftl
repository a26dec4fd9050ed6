table-game-rules = The rules
table-game-today = Today:
table-rule-score = A pair scores a point if both partners were right. Then it is the next pupil’s turn.

table-rule-hand-start = With eyes shut, one pupil drops the seeds into two houses, and covers one.
table-rule-hand-work = All four work out the hidden part, and write the number sentence.
table-rule-hand-check = Lift the hand to check.
table-stage-hand-part = Play with { $seeds } seeds, and write a sum that makes { $seeds }. After two turns each, play with one more.
table-stage-hand-gap = Play with { $seeds } seeds. Write a subtraction: { $seeds }, take away the seeds that you see.

table-rule-grab-start = One pupil grabs some seeds, and shows them.
table-rule-grab-work = All four work out today’s question, and write the answer in secret.
table-rule-grab-check = Check with the seeds in the egg box, and put them back.
table-stage-grab-count = Grab up to { $most }, and lay them on the desk. Count in silence, and write the number.
table-stage-grab-compare = Two pupils grab, up to { $most } each. Write both numbers, with <, = or > between them.
table-stage-grab-left = Put { $seeds } in a house. Grab up to { $most } of them, and cover the rest. Write how many are left.
table-stage-grab-one-more = Grab up to { $most }, count them aloud and cover them. Write how many there will be with one more.
table-stage-grab-double = Grab up to { $most }, and write the double. After two turns each, grab more and write the half, putting back any odd seed.
table-stage-grab-pairs = Grab up to { $most }, and count them aloud. Write how many pairs they make, and “odd” or “even”.
table-stage-grab-add = Grab three times, up to { $most } each time, into three houses. Write the sum and its total.
table-stage-grab-tens = Take from 11 to { $most } seeds, and count them aloud. Write how many tens and ones. Check with ten to a house.
table-stage-grab-tally = Everyone grabs, up to { $most }. Tally the four handfuls. Write how many more the largest has than the smallest.

table-rule-frame-start = Ten houses, five by two, are the frame. One pupil lays a seed in some of them.
table-rule-frame-work = Before another seed moves, all four write the number sentence.
table-rule-frame-check = Fill the frame to check.
table-stage-frame-ten = Write how many more make ten: 7 + 3 = 10.
table-stage-frame-across = Leave one to four houses empty. The next pupil grabs more than enough to fill them. Add through ten: 8 + 5 = 8 + 2 + 3 = 13.
table-stage-frame-back = The next pupil names a total from 11 to 18. Write how many more make it, and the way back: 8 + 5 = 13 and 13 − 5 = 8.

table-rule-tell-start = One pupil tells a story about some seeds, which ends in a question.
table-rule-tell-work = All four write the number sentence and its answer.
table-rule-tell-check = The pupil on the teller’s left acts it with the seeds, to check.
table-stage-tell-end = Use up to 10 seeds, and ask about the end: “I have 7 oranges, and sell 2. How many are left?”
table-stage-tell-change = Use up to 15 seeds, and ask what happened: “I had 12 oranges, and now I have 8. How many did I sell?”
table-stage-tell-start = Use up to 20 seeds, and ask about the start: “I sold 6 oranges, and 9 are left. How many did I have?”

table-rule-houses-start = Three houses of each row are worth 100, 10 and 1. Each row shows a number.
table-rule-houses-work = All four write both numbers, and work out the answer.
table-rule-houses-check = Check with the seeds. Ten in a house are worth one in the house to its left.
table-stage-houses-two = Each pair shares { $seeds } seeds between its tens and ones. Write the two numbers with <, = or >, and read them aloud.
table-stage-houses-three = Each pair shares { $seeds } seeds among its three houses. Write the two numbers with <, = or >, and read them aloud.
table-stage-houses-add = Each pair shares { $seeds } seeds between its tens and ones. Add the two numbers in columns.
table-stage-houses-up = Race up from { $start }, in the far row. Pairs take turns to share { $seeds } seeds between the near tens and ones, and all add in columns. The pair that reaches { $goal } wins.
table-stage-houses-take = Lay { $start } in the far row. One pupil names a smaller number, and all take it away in columns. Lay { $start } again for the next turn.
table-stage-houses-down = Race down from { $start }, in the far row. Pairs take turns to name a number from { $least } to { $most }, and all take it away in columns. The pair that leaves less than { $goal } wins.

table-rule-deal-start = One pupil grabs some seeds, and counts them aloud.
table-rule-deal-work = All four write in secret what the dealing will give.
table-rule-deal-check = The pupil deals into the houses, to check.
table-stage-deal-fill = Grab up to { $most }, and drop one in each house. How many seeds will there be when these houses hold { $one } each? Later, play with { $other } each.
table-stage-deal-share = Grab up to { $most }, and choose from 2 to { $houses } houses. How many will each house get, and how many will be left?
table-stage-deal-groups = Grab up to { $most }, and choose the size of a group, from 4 to { $houses }. How many groups will there be, and how many left over?
table-stage-deal-part =
    Grab up to { $most }, and call { $level ->
        [1] “half”
        [2] “a third” or “a quarter”
       *[3] “two thirds” or “three quarters”
    }. Put back any that won’t share fairly. How many seeds is that part?

table-rule-land-start = One pupil counts some seeds into any house of an empty egg box.
table-rule-land-work = All four work out where the last seed will land, and point at the same moment.
table-rule-land-check = The pupil sows them, one to a house, to check.
table-stage-land-sow = Use from { $least } to { $most } seeds. You may touch the houses as you count. All count aloud during the sowing.
table-stage-land-last = Use from { $least } to { $most } seeds. Count on with your eyes only.
table-stage-land-laps = Use from { $least } to { $most } seeds, and skip the starting house. First write the laps of 11, and what is left: 14 = 11 + 3.
table-stage-land-pattern = Use up to { $most } seeds. Also write the next three numbers that land in the same house: 3, 14, 25, 36. Sow one of them, skipping the starting house.
