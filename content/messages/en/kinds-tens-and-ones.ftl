store-frames =
    Seeds in ten-frames: { $tens ->
        [one] { $tens } ten
       *[other] { $tens } tens
    } and { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }
store-made-of =
    { $seeds } is { $tens ->
        [one] { $tens } ten
       *[other] { $tens } tens
    } and { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }.
store-loose = A store with { $seeds } loose seeds
store-tens = Tens
store-ones = Ones
read-store-prompt = Here is your store, in ten-frames. What is your score?
read-store-together = Not quite. Let’s count the tens, and then the ones.
read-store-think = How many seeds are in a full frame? No need to count them.
read-store-first = The gold seeds make { $count }. Count on any that are left.
make-tens-prompt =
    { $want ->
        [tens] You have { $seeds } seeds. How many full tens is that?
       *[ones] Put these { $seeds } seeds in tens. How many are left over?
    }
make-tens-look =
    { $want ->
        [tens] Here they are in ten-frames. How many frames are full?
       *[ones] Here they are in ten-frames. How many are outside the full frames?
    }
make-tens-think = Can you take ten seeds out? Can you do it again?
count-twos-prompt = Count the star houses in twos. How many seeds in all?
count-twos-total = { $counts }. That makes { $seeds }.
count-twos-together = Not quite. Let’s count in twos together.
count-twos-think = Say one number for each house. Which numbers do you skip?
count-twos-first = The first house makes 2. The next house makes two more.
new-score-prompt = Your score is { $from }. You win { $won } more. What is it now?
new-score-short = You are at { $from } already. The first new seed is the next number.
new-score-together = Not quite. Let’s count on along the track.
new-score-think = Where are you on the track? Start there, and not at 1.
new-score-first = The first new seed makes { $count }. Count on { $left } more.
take-twos-prompt = Put in { $seeds } seeds, two at a time.
take-twos-think = Count in twos. Where must you stop?
take-twos-done = { $twos } twos make { $seeds }.
bundle-tens-prompt = Make as many tens as you can.
bundle-tens-done = No more tens can be made.
open-a-ten-prompt = Unpack one ten into the heap.
open-a-ten-think = The − unpacks a ten. Unpack only one.
open-a-ten-done = There are still { $seeds } seeds in all.
open-a-ten-how-many = How many seeds are in the heap now?
open-a-ten-not-one = A ten unpacks into ten, not one.
cover-score-prompt = Cover your { $from }. Then touch the new seeds.
cover-score-think = Which seeds do you know already? Cover those.
cover-score-how-many = What is your score now?
