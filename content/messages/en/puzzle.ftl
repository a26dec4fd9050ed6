# Said while a puzzle is played. $house and $from are the letters of houses.

## The goal

puzzle-ask-capture = Which house captures seeds?
puzzle-ask-biggest = Which house captures the most seeds?
puzzle-ask-chain = Capture two houses or more in one move.
puzzle-ask-save = Danger! Play so that they can capture nothing.
puzzle-ask-feed = Their side is empty. Feed them!
puzzle-ask-feed-safely = Feed them, but don’t let them capture.
puzzle-ask-grand-slam = Capture, but leave them a seed.
puzzle-ask-lap = Go all the way round, and capture.
# $target is the score that wins.

## The first hint

puzzle-think-capture = Which of their houses would make 2 or 3 with one more seed?
puzzle-think-biggest = More than one move captures. How many seeds does each one take?
puzzle-think-chain = Where can you make 2 or 3 in houses that are side by side?
puzzle-think-save = Which of your houses hold 1 or 2? Can their seeds land there?
puzzle-think-feed = Which houses have enough seeds to go round the corner?
puzzle-think-grand-slam = A move that would take all their seeds takes none. Which move leaves them some?
puzzle-think-lap = A lap takes 11 seeds. How many are left after it?

## The second and third hints

puzzle-step-land = Make your last seed land in { $house }. Count back from there.
puzzle-step-threat = They want to sow { $from } and capture { $house }. Change one of those houses.
puzzle-solution = It is house { $house }. Follow the seeds.
puzzle-your-go = Now it is your go. Tap house { $house }.

## As a move begins

puzzle-reply = Now the other player replies.

## A right move

puzzle-right-capture = Yes! House { $house } made { $captured }, so you capture it.
# $sum is an addition, such as 2 + 3 + 2.
puzzle-right-chain = Yes! You capture { $sum } = { $captured } seeds.
puzzle-right-save = Yes! Now none of their moves can capture.
puzzle-right-feed = Yes! They can play again, and they can’t capture.

## A wrong move, once it has been played out

puzzle-miss-own-side = The last seed fell on your own side. You capture only on theirs.
puzzle-miss-too-few = House { $house } made only { $seeds }. A capture needs 2 or 3.
puzzle-miss-too-many = House { $house } made { $seeds }. A capture needs 2 or 3.
puzzle-miss-grand-slam = That would take all their seeds. A grand slam captures nothing.
puzzle-short-biggest = That captures { $captured } seeds. Another move captures more.
puzzle-short-chain = That captures only one house. A chain takes two or more.
puzzle-short-lap = That captures, but the seeds don’t go all the way round.
puzzle-short-feed = No seed reaches their side, so that move is not allowed.
puzzle-punished = After that move, they sow { $house } and capture { $captured } seeds.
