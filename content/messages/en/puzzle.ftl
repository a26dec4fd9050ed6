# Said while a puzzle is played. $house and $from are the letters of houses.

puzzle-theme-capture = Capture
puzzle-theme-biggest = Biggest capture
puzzle-theme-chain = Chain
puzzle-theme-before = Just before
puzzle-theme-save = Save a house
puzzle-theme-feed = Feed
puzzle-theme-grand-slam = No grand slam
puzzle-theme-lap = Lap
puzzle-theme-trap = Set a trap
puzzle-theme-win = Win the game

## The goal

puzzle-ask-capture = Which house captures seeds?
puzzle-ask-biggest = Which house captures the most seeds?
puzzle-ask-chain = Capture two houses or more in one move.
puzzle-ask-before = Your last seed fell at the star. Which house did you sow?
puzzle-ask-save = Danger! Play so that they can capture nothing.
puzzle-ask-feed = Their side is empty. Feed them!
puzzle-ask-feed-safely = Feed them, but don’t let them capture.
puzzle-ask-grand-slam = Capture, but leave them a seed.
puzzle-ask-lap = Go all the way round, and capture.
puzzle-ask-trap = Set a trap: be sure to capture on your next turn.
# $target is the score that wins.
puzzle-ask-win =
    { $moves ->
        [1] Reach { $target } with this move.
       *[other] Reach { $target } in { $moves } moves. Which house first?
    }
puzzle-ask-review = Find a strong move.

## The first hint

puzzle-think-capture = Which of their houses would make 2 or 3 with one more seed?
puzzle-think-biggest = More than one move captures. How many seeds does each one take?
puzzle-think-chain = Where can you make 2 or 3 in houses that are side by side?
puzzle-think-before = A house is empty once it is sown. Could the seeds have passed an empty house?
puzzle-think-save = Which of your houses hold 1 or 2? Can their seeds land there?
puzzle-think-feed = Which houses have enough seeds to go round the corner?
puzzle-think-grand-slam = A move that would take all their seeds takes none. Which move leaves them some?
puzzle-think-lap = A lap takes 11 seeds. How many are left after it?
puzzle-think-trap = Can you aim at two houses at once, or at one that can’t get away?
puzzle-think-win = How many more seeds do you need? Where could they come from?
puzzle-think-review = What can you capture? What could they capture afterwards?

## The second and third hints

puzzle-step-land = Make your last seed land in { $house }. Count back from there.
puzzle-step-threat = They want to sow { $from } and capture { $house }. Change one of those houses.
puzzle-step-aim = Get a house ready to land in { $house } on your next turn.
puzzle-step-back = Walk back from the star, one seed a house, until you meet an empty house.
puzzle-solution = It is house { $house }. Follow the seeds.
puzzle-your-go = Now it is your go. Tap house { $house }.

## As a move begins

puzzle-rewind = Put the seeds back, and sow them again.
puzzle-reply = Now the other player replies.

## A right move

puzzle-right-capture = Yes! House { $house } made { $captured }, so you capture it.
# $sum is an addition, such as 2 + 3 + 2.
puzzle-right-chain = Yes! You capture { $sum } = { $captured } seeds.
puzzle-right-before =
    { $seeds ->
        [one] Yes! Before the move, house { $house } held { $seeds } seed.
       *[other] Yes! Before the move, house { $house } held { $seeds } seeds.
    }
puzzle-right-save = Yes! Now none of their moves can capture.
puzzle-right-feed = Yes! They can play again, and they can’t capture.
puzzle-right-trap = Yes! No reply gets away. Now spring the trap.
puzzle-right-on-the-way = Yes! They can’t stop you now. Keep going.
puzzle-right-win = Yes! You win the game with { $score }.
puzzle-right-review =
    { $captured ->
        [0] Yes! That is a strong move.
       *[other] Yes! That strong move captures { $captured } seeds.
    }

## A wrong move, once it has been played out

puzzle-miss-own-side = The last seed fell on your own side. You capture only on theirs.
puzzle-miss-too-few = House { $house } made only { $seeds }. A capture needs 2 or 3.
puzzle-miss-too-many = House { $house } made { $seeds }. A capture needs 2 or 3.
puzzle-miss-grand-slam = That would take all their seeds. A grand slam captures nothing.
puzzle-short-biggest = That captures { $captured } seeds. Another move captures more.
puzzle-short-chain = That captures only one house. A chain takes two or more.
puzzle-short-lap = That captures, but the seeds don’t go all the way round.
puzzle-short-feed = No seed reaches their side, so that move is not allowed.
puzzle-short-win = That leaves your score at { $score }. It is not enough to win.
puzzle-short-review = That move can be played, but there is a stronger one.
puzzle-punished = After that move, they sow { $house } and capture { $captured } seeds.
puzzle-escapes-trap = They sow { $house } and get away. You have nothing to capture.
puzzle-escapes-win = They sow { $house }, and now you can’t be sure to win in time.
puzzle-ends-game = That move ends the game too soon.
puzzle-differs = Sowing { $from } would leave a seed in house { $house }, on the way to the star. But that house is empty.

## A house that can't be chosen

puzzle-refused-far = That house is theirs. Choose one on your side.
puzzle-refused-full = That house still has seeds. The house you sowed is empty now.
