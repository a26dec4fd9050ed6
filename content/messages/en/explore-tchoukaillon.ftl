tchoukaillon-title = Tchoukaillon
tchoukaillon-store = Store, holding { $seeds }
tchoukaillon-house = House { $hops } from the store, holding { $seeds }
tchoukaillon-play = Clear each board. Your last seed must land in the store.
tchoukaillon-play-cue = Tap a house to sow it.
tchoukaillon-empty = That house is empty. Choose one with seeds.
tchoukaillon-past = Too many seeds. The last one would go past the store.
tchoukaillon-short = Too few seeds. The last one would not reach the store.
tchoukaillon-stuck = Stuck! Tap “{ $seeds } seeds” and try another order.
tchoukaillon-cleared = This board is clear. Put it in the tray, or choose another.
tchoukaillon-go-on = There are still seeds in the houses. Keep sowing.
tchoukaillon-home = Clear! { $seeds } seeds are in the store.
tchoukaillon-play-hint = Tap “{ $seeds } seeds”. Of the houses that work, sow the nearest.
tchoukaillon-play-done = All clear! When two houses work, the nearer one goes first.
tchoukaillon-build = Make boards that clear: with 1 seed, with 2, and on to { $most }.
tchoukaillon-build-cue = Tap a house to put a seed in.
tchoukaillon-spent = The store is empty. Tap − to put a seed back.
tchoukaillon-bare = Put a seed in a house first.
tchoukaillon-no-move = No house can be sown. House 1 needs 1 seed, house 2 needs 2…
tchoukaillon-jams =
    { $left ->
        [one] It gets stuck, with 1 seed left. Try a change.
       *[other] It gets stuck, with { $left } seeds left. Try a change.
    }
tchoukaillon-clears =
    { $seeds ->
        [one] It clears! That is a board for 1 seed.
       *[other] It clears! That is a board for { $seeds } seeds.
    }
tchoukaillon-build-hint =
    { $seeds ->
        [1] From which house does 1 seed reach the store?
       *[other] Use { $seeds } seeds. One move must leave the board for { $fewer }.
    }
tchoukaillon-build-done = You have them all: just one board for each number!
tchoukaillon-figure = The boards that clear, from the furthest house: { $rows }
tchoukaillon-why = Why does just one board clear for each number?
tchoukaillon-way-back = There is one way to undo a move
tchoukaillon-way-back-reply = Yes! Let’s play backwards, and see.
tchoukaillon-none-seen = We didn’t find any others
tchoukaillon-none-seen-reply = There are many boards to try. Could one that clears be hiding?
tchoukaillon-no-choice = Only one house can be sown
tchoukaillon-no-choice-reply = Here, two houses can be sown. So that is not the reason.
tchoukaillon-think = Make one move on the board for { $seeds }. Which board do you get?
tchoukaillon-first = The board for { $seeds } becomes the board for { $fewer }. Could you go back?
tchoukaillon-one-a-move = Each move puts 1 seed in the store. So a board for { $seeds } must turn into a board for { $fewer } that clears.
tchoukaillon-trail = A move leaves a trail. Its own house is empty, and every house nearer the store has a new seed.
tchoukaillon-nearest = So it came from the nearest empty house. It can’t be house { $further }: that would leave a seed in house { $hops }.
tchoukaillon-undo = Pick the trail up, and put it back in that house. There was no choice! Only this board for { $seeds } leads there.
tchoukaillon-all = Start with no seeds, and go back a move at a time. Each step has one way, so each number has one board.
