biggest-title = The biggest capture
biggest-task = Set up the far row for your move. How much can you capture?
biggest-captured = You captured { $captured } seeds!
biggest-missed = The last seed made { $seeds }, in the far left house. It must make 2 or 3.
biggest-hint =
    { $houses ->
        [1] The last seed lands at the far left. Make it { $size } there.
       *[other] Each house gets 1 more. Make { $size } in { $houses } houses, from the left.
    }
biggest-done = Your record is { $most }! Could anyone beat it?
biggest-beat-task = Try to beat { $most }! Set up chains that are worth more.
biggest-hoped = It looks like { $hoped }, but it is a grand slam. You capture 0!
biggest-short = That chain adds up to { $hoped }. Try for more than { $most }.
biggest-slams = Grand slams
biggest-try = Looks like { $hoped }, and captures nothing
biggest-beat-done = Each one captured nothing. The record is still { $most }.
biggest-why = Why can no move ever capture more than { $most }?
biggest-spare = One house must be left
biggest-spare-reply = Yes! And the others give 3 at most. Let’s see it with seeds.
biggest-few = We sowed only { $seeds } seeds
biggest-few-reply = Here we sowed { $seeds }, and still got { $most }. What stops us?
biggest-room = A row holds only { $most } seeds
biggest-room-reply = This row holds far more. But can a 4 be captured?
biggest-think = How many houses can you capture? How many seeds in each?
biggest-first = Every far house has 3. What would be left for them?
biggest-each = Only a 2 or a 3 is captured. A 4 is safe. So one house gives 3 seeds at most, however many you sow.
biggest-all = You capture only in the far row. All { $houses } houses would leave it empty. That is a grand slam, and it captures nothing.
biggest-so = So you capture { $houses } houses at most, with 3 seeds at most in each. Nobody can beat { $most }, and you did it!
