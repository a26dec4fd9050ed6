# The kinds’ prompts for paper, which pages that only ask on a screen need not load.

chain-houses-paper = The last seed fell at the star. Circle every house you capture.
add-houses-paper = Add in the easiest order.
column-sum-paper = Add. Start with the ones.
column-difference-paper = Take away. Start with the ones.
pair-first-paper = Circle two that make { $round }. Then add them all.
add-capture-paper = You have { $from }, and capture a chain. How many now?
two-ways-paper = Draw { $total } seeds, some in each house. Write your sum.
compare-signs-paper = Compare the numbers. Circle the sign for the box.
most-or-fewest-paper =
    { $want ->
        [most] Circle the house in your row with the most seeds.
        [fewest] Circle the house in your row with the fewest seeds.
       *[same] Circle the house in your row with as many as the star house.
    }
order-houses-paper = Write how many seeds each star house has, from fewest to most.
make-same-paper =
    { $want ->
        [same] Draw the same number of seeds in the empty house.
        [more] In the empty house, draw { $gap } more than in the first.
       *[fewer] In the empty house, draw { $gap } fewer than in the first.
    }
last-seed-paper = Sow from the star. Circle the house where the last seed lands.
reach-house-paper = Which of your houses ends in the thick ring? Circle it.
count-up-to-paper = { $from } are covered. Mark seeds to count on to { $to }. How many?
match-numeral-paper =
    { $seeds ->
        [one] Circle the house that has 1 seed.
       *[other] Circle the house that has { $seeds } seeds.
    }
set-up-paper = Each house needs 4 seeds. Circle each house that needs more.
touch-paper = Mark each seed as you count. How many are there?
lay-out-paper = Draw or cross out seeds, so that each house has 4.
make-groups-paper = Draw { $each } seeds in each house. How many in all?
deal-shares-paper = Share the { $total } seeds fairly. Draw them in the houses.
fill-up-paper = Ring { $each } seeds for each house. How many houses can you fill?
build-table-paper = Fill the last house too. How many in all?
turn-array-paper = Count by rows, then by columns.
deal-out-paper = Deal { $total } seeds fairly into the houses.
scoop-groups-paper = Ring groups of { $divisor }.
divide-numbers-paper =
    { $left ->
        [0] Divide.
       *[other] Divide, and find the remainder.
    }
add-one-paper = Draw one more seed. How many are there now?
next-seed-paper = The sowing has begun. Circle the house where seed { $hop } goes.
sown-houses-paper = Sow from the star. Circle every house that gets a seed.
mark-totals-paper = Count houses of { $each }. Circle each total that you say.
same-landing-paper = Circle every number that lands in the same house as { $seeds }.
grow-pattern-paper = What comes next? Draw the seeds of the last house.
spot-threat-paper = It is their turn. Circle the house that they can capture.
best-bar-paper =
    { $level ->
        [3] Take each risk (second bar) from its win (first). Circle the house with most left.
       *[other] The bars show what each move wins. Circle the best house.
    }
count-weak-paper = Circle each house with 1 or 2 seeds. How many seeds is that in all?
lap-landing-paper = Sow from the star. Circle the house where the last seed lands.
bundle-laps-paper = Here are { $seeds } seeds. Ring each lap of 11. How many are left over?
feed-them-paper = Their row is empty. Circle the house that can feed them.
fill-to-flag-paper = You have { $from }. Draw seeds to reach { $flag }. How many more?
take-twos-paper = Draw { $seeds } seeds, two at a time. How many twos is that?
bundle-tens-paper = Ring each ten. How many seeds are there in all?
open-a-ten-paper = Cross out one ten, and draw its seeds in the heap. How many are in the heap?
cover-score-paper = Your score is covered. Count on the new seeds.
make-the-whole-paper = Draw seeds in the empty house, to make { $whole }.
every-way-paper = Write { $ways } ways to split { $whole } into two parts.
lift-seeds-paper = Cross out seeds to take away. How many are left?
left-under-cover-paper = A house has { $whole } seeds. You take { $taken }. How many are left?
hop-back-paper = Draw the hops back. Where do you land?
put-back-paper = Draw the seeds that were taken. How many at first?
ten-first-paper =
    { $way ->
        [up] Draw the seeds to add. Write the missing number.
       *[down] Cross out the seeds that go. Write the missing number.
    }
frame-picture-paper = Use the picture to find the missing number.
copy-house-paper = Draw the same number in the empty house. Then add.
halve-heap-paper = Ring half of these { $whole } seeds. How many is that?
pair-off-paper = Ring each pair. How many pairs? How many are left over?
pair-off-box-pairs = Pairs
pair-off-box-left = Left over
mark-parity-paper =
    { $parity ->
        [odd] Circle all the odd numbers.
       *[even] Circle all the even numbers.
    }
build-number-paper = Draw seeds in the houses to show { $number }.
join-rows-paper = Draw seeds to add { $lower }.
join-rows-swap-paper = Draw seeds to add { $lower }. Ring ten to swap.
swap-ten-paper = Ring ten seeds to swap. Which number is it?
take-from-row-paper = Cross out seeds to take away { $lower }.
take-from-row-unpack-paper = Unpack, then cross out { $lower }.
unpack-one-paper = Cross out a ten, and draw ten ones. Which number is it now?
