# Said while a puzzle is played. $house and $from are the letters of houses.

puzzle-for-friend = Make a puzzle for a friend

## The goal

puzzle-ask-save = Danger! Play so that they can capture nothing.
puzzle-ask-feed = Their side is empty. Feed them!
puzzle-ask-feed-safely = Feed them, but don’t let them capture.
# $target is the score that wins.

## The first hint

puzzle-think-save = Which of your houses hold 1 or 2? Can their seeds land there?
puzzle-think-feed = Which houses have enough seeds to go round the corner?

## The second and third hints

puzzle-step-land = Make your last seed land in { $house }. Count back from there.
puzzle-step-threat = They want to sow { $from } and capture { $house }. Change one of those houses.
puzzle-solution = It is house { $house }. Follow the seeds.
puzzle-your-go = Now it is your go. Tap house { $house }.

## As a move begins

puzzle-reply = Now the other player replies.

## A right move

# $sum is an addition, such as 2 + 3 + 2.
puzzle-right-save = Yes! Now none of their moves can capture.
puzzle-right-feed = Yes! They can play again, and they can’t capture.

## A wrong move, once it has been played out

puzzle-short-feed = No seed reaches their side, so that move is not allowed.
puzzle-punished = After that move, they sow { $house } and capture { $captured } seeds.
