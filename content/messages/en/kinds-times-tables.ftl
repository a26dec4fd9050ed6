times-array = { $groups } × { $each }, as seeds in rows of { $each }
times-solved = { $groups } groups of { $each } make { $total }.
times-think = Which of the two numbers can you count in?
times-first = The first row makes { $each }. Add { $each } for each of the others.
times-added = That is { $groups } + { $each }. Times means { $groups } groups, with { $each } in each.
times-one-short = That is only { $fewer } × { $each }. There is one more group to count.
times-one-over = That is { $more } × { $each }, one group too many. There are only { $groups }.
times-by-ones = Each group is { $each } seeds, and not just one.
times-known-think =
    { $way ->
        [more] You know { $from } already. How many seeds are new?
       *[fewer] You know { $from } already. How many seeds have gone?
    }
times-known-first =
    { $way ->
        [more] Start at { $from }. Add { $each } for each gold group.
       *[fewer] Start at { $from }. Take off { $each } for each empty row.
    }
build-table-prompt = Make { $groups } × { $each }. One tap puts { $each } in a house.
build-table-think = Every house gets { $each }. Which number tells you how many houses?
build-table-off = That is { $full } × { $each }. You need { $groups } houses of { $each }.
build-table-more = { $groups } × { $each } = { $total }. How many with one more house?
turn-array-prompt = Here are { $groups } rows of { $each }. How many seeds?
turn-array-turned = The array has turned round. How many rows now?
turn-array-figure = The same { $total } seeds, in rows of { $groups }
turn-array-solved = { $each } rows of { $groups }: still { $total } seeds.
turn-array-before = There were { $groups } rows before. Now there are { $groups } in each row.
turn-array-all = { $total } is all the seeds. Count only the rows.
turn-array-think = Each column has become a row. How many columns were there?
turn-array-first = Here is one row of { $groups }. Count on down.
near-fact-prompt = { $known } × { $each } = { $from }. Use it to find { $groups } × { $each }.
near-fact-figure = There were { $known } rows of { $each }. Now there are { $groups }
table-fact-prompt = Multiply.
table-fact-turn = Turn it round: { $groups } × { $each } is the same. Start with one row of { $each }.
why-turn-prompt = Why is { $groups } × { $each } the same as { $each } × { $groups }?
why-turn-same = Same seeds, turned round
why-turn-any = Order never matters
why-turn-added = They both make { $sum }
why-turn-before = Here are { $groups } rows of { $each }. Now look down the columns.
why-turn-told = Turn the array, and no seed comes or goes. There are still { $total }.
why-turn-not-any = You can take { $groups } seeds from { $each }, but not { $each } from { $groups }. Order matters!
why-turn-think = What would you see if you turned the picture on its side?
