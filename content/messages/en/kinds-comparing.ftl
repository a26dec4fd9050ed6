compare-signs-prompt = Compare the two star houses. Which sign fits?
compare-signs-frames = Ten-frames with { $left } and { $right }
compare-signs-fewer = { $left } is less than { $right }.
compare-signs-same = { $left } is equal to { $right }.
compare-signs-more = { $left } is more than { $right }.
compare-signs-level = Every seed has a partner, so the two are the same.
compare-signs-extra = The gold seeds have no partner, so the two are not the same.
compare-signs-turned = The side with gold seeds has more. The wide end of the sign faces it.
compare-signs-think = Which side has more? Or are they the same?
compare-signs-first = Match the seeds in pairs. Any that are left over are gold.
most-or-fewest-prompt =
    { $want ->
        [most] Which of your houses has the most seeds?
        [fewest] Which of your houses has the fewest seeds?
       *[same] Which of your houses has as many as the star house?
    }
most-or-fewest-found =
    { $want ->
        [most] This house has { $seeds }. All your others have fewer.
        [fewest] This house has { $seeds }. All your others have more.
       *[same] Both houses have { $seeds }. They are the same.
    }
most-or-fewest-other =
    { $want ->
        [most] That house has { $held }. Another has more.
        [fewest] That house has { $held }. Another has fewer.
       *[same] That house has { $held }, but the star house has { $seeds }.
    }
most-or-fewest-think =
    { $want ->
        [most] Which house looks fullest? Count to be sure.
        [fewest] Which house looks emptiest? Count to be sure.
       *[same] How many seeds are in the star house?
    }
most-or-fewest-first = It is one of the two houses with a ring. Compare their numbers.
most-or-fewest-towers =
    { $want ->
        [most] An arrow points at the tallest of five towers
        [fewest] An arrow points at the shortest of five towers
       *[same] Two towers of the same height
    }
order-houses-prompt = Tap the star houses in order, from fewest to most.
order-houses-towers = Towers in order, from the shortest to the tallest
order-houses-all = Tap all { $houses } star houses, and no others. Tap one again to take it back.
order-houses-ordered = Each house has more than the one before.
order-houses-swapped = { $fewer } is less than { $held }, so { $fewer } comes first.
order-houses-think = Which star house has the fewest seeds? Start there.
order-houses-first = The smallest is { $seeds }. Which is the smallest of the rest?
make-same-prompt =
    { $want ->
        [same] Give the empty house the same number.
        [more] Give the empty house { $gap } more than the first.
       *[fewer] Give the empty house { $gap } fewer than the first.
    }
make-same-think = How many seeds are in the first house?
make-same-done =
    { $want ->
        [same] Both have { $seeds }. They are the same.
        [more] { $wanted } is { $gap } more than { $seeds }.
       *[fewer] { $wanted } is { $gap } less than { $seeds }.
    }
