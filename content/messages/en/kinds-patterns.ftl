pattern-chart = The hundred chart, with rings round { $ringed }
pattern-whole-chart = The hundred chart: 1 to 100, in rows of ten
pattern-stray = Count on { $step } each time, and you jump over { $square }.
pattern-missed = Count on { $step } each time, and you also land on { $square }.
pattern-think = What do you add each time? Some numbers are outside this part of the chart.
pattern-first = Here is the whole width of the chart. Keep adding { $step }.
mark-totals-prompt = Count houses of { $each }. Tap each total that you say.
mark-totals-picture = One house makes { $each }, two make { $twice }, and so on
mark-totals-rule = Each total is { $each } more than the one before. See the pattern!
same-landing-prompt = Which numbers land in the same house as { $seeds }? Tap them all.
same-landing-lap = + 1 lap
same-landing-picture = A house of { $seeds }, then houses with one lap more each time
same-landing-rule = Each lap adds 11. That is one row down and one square along.
missing-square-prompt = This is part of the hundred chart. What goes in the ring?
missing-square-think = What happens when you go one square along? And one row down?
missing-square-rule = Right is 1 more, and left is 1 less. Down is 10 more, and up is 10 less.
missing-square-shown = The ring holds { $square }.
missing-square-chart =
    { $way ->
        [by1] Part of the hundred chart. From { $known }, the ring is one to the right.
        [by-1] Part of the hundred chart. From { $known }, the ring is one to the left.
        [by10] Part of the hundred chart. From { $known }, the ring is one down.
        [by-10] Part of the hundred chart. From { $known }, the ring is one up.
        [by11] Part of the hundred chart. From { $known }, the ring is one down and one to the right.
        [by-11] Part of the hundred chart. From { $known }, the ring is one up and one to the left.
        [by9] Part of the hundred chart. From { $known }, the ring is one down and one to the left.
       *[by-9] Part of the hundred chart. From { $known }, the ring is one up and one to the right.
    }
grow-pattern-prompt = What comes next? Fill the last house.
grow-pattern-think = What changes from each house to the next?
grow-pattern-done =
    { $way ->
        [up] Each house has { $step } more than the one before.
       *[down] Each house has { $step } fewer than the one before.
    }
