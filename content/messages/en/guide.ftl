## Buttons

guide-play = Play
guide-pause = Pause
guide-forward = One seed forward
guide-back = Go back
guide-hint = Hint
guide-yes = Yes
guide-no = No
guide-speed =
    { $speed ->
        [slow] Slow
       *[steady] Steady
        [quick] Quick
    }
guide-speed-is = Speed: { $speed }
guide-modes = How to learn this move
guide-mode-watch = Watch
guide-mode-do = Do it
guide-mode-predict = Predict

## Tasks

guide-blank = blank
guide-tap-board = Tap the board.
guide-title-watch = Watch the house with the star.
guide-title-sowing = One seed goes in each house.
guide-title-capture = Is there a capture?
guide-title-count-on = Start from { $from }. Count on { $won } more.
guide-title-sweep = The game is over. Each row goes into its own store.
guide-title-over = The game is over.
guide-title-done = The move is done!
guide-ask-lift = Tap the house with the star to pick up its seeds.
guide-ask-drop = Where does the next seed go? Tap it.
guide-ask-guess = Sow from the star. Where will the last seed land?
guide-ask-landing-side = Did the last seed land on their side?
guide-ask-side = Is the house with the star on their side?
guide-ask-count = Are there two or three seeds in it?
guide-ask-store = Tap your store for each seed. Count on from { $from }.
guide-ask-walk-back = Walk back. Tap the house just before.

## What happened. $mine is “yes” when the move is the reader’s own.

guide-must-feed = The other row is empty. This move must feed it at least one seed.
guide-lift =
    { $seeds ->
        [one] The one seed goes into the hand. Its house is empty now.
        [2] Both seeds go into the hand. The house is empty now.
       *[other] All { $seeds } seeds go into the hand. The house is empty now.
    }
guide-drop = Seed { $hop }. This house now has { $seeds }.
guide-corner-drop = Seed { $hop } goes past the store and round the corner.
guide-last-drop = Seed { $hop } is the last seed. Its house now has { $seeds }.
guide-skip = A whole lap! Jump over the starting house. It stays empty.
guide-safe-own-side =
    { $mine ->
        [yes] The last seed is on your own side, so there is no capture.
       *[no] The last seed is on the sower’s own side, so there is no capture.
    }
guide-safe-too-few = { $before } + 1 = { $seeds }. That is not two or three, so there is no capture.
guide-safe-too-many = { $before } + 1 = { $seeds }. That is more than three, so there is no capture.
guide-safe-grand-slam = This would take every seed in the other row: a grand slam. So it captures nothing, and the seeds stay.
guide-gather = { $before } + 1 = { $seeds }. These { $seeds } seeds are captured!
guide-gather-more = The house before has { $seeds } seeds. They are captured too!
guide-stop-own-side =
    { $mine ->
        [yes] This house is on your own side. The capture stops here.
       *[no] This house is on the sower’s own side. The capture stops here.
    }
guide-stop-too-few = This house has { $seeds }: fewer than two. The capture stops here.
guide-stop-too-many = This house has { $seeds }: more than three. The capture stops here.
guide-store = { $counted } …
guide-stored = { $from } + { $won } = { $score }. The score is now { $score }.
guide-sweep = This house goes into its store: { $from } + { $seeds } = { $score }.
guide-outcome =
    { $winner ->
        [you] You win, { $most } to { $fewest }.
        [them] They win, { $most } to { $fewest }.
        [south] South wins, { $most } to { $fewest }.
        [north] North wins, { $most } to { $fewest }.
       *[draw] It is a draw, { $most } each.
    }
guide-their-side = Yes, it is on their side.
guide-walked-back = Yes. That house was sown just before.
guide-guess-right = Yes! Seed { $seeds } lands right here.
guide-guess-wrong = Seed { $seeds } lands in another house. Follow the hops to see where.

## Help

guide-lift-star = Start with the house that has the star.
guide-next-door = The next seed goes next door, in the house with the ring.
guide-start-stays-empty = That is the starting house. It stays empty. Go on to the ring.
guide-houses-only = The store keeps only seeds that were won. Sow into the houses.
guide-guess-hint = Count one hop for each seed. Follow the arrows.
guide-which-row = Your row is near you. Their row is across the board.
guide-far-row = Look again. This house is across the board, on their side.
guide-count-them = Count the gold seeds, one by one.
guide-count-again = Count again. This house has { $seeds }.
guide-walk-back = Go one house back, the way the seeds came.
guide-tap-store = Tap your store to put in one seed.
refused-not-your-house = That house is on the other side. Pick up from your own row.
refused-empty-house = That house is empty. There is nothing to sow.
refused-must-feed = The other row is empty, so you must feed it. That house does not reach it.
refused-game-over = The game is over. There are no more moves.
refused-not-a-house = That is not a house. Pick up from your own row.

## Slips

slip-counts-lifted-house = The starting house is empty now. Seed 1 goes next door.
slip-sows-into-store = The store keeps only seeds that were won. Go past it, round the corner.
slip-refills-start = Jump over the starting house. It stays empty, so a lap has 11 houses.
slip-skips-house = That jumps over a house. Each house gets one seed.
slip-drops-two = That house has its seed. The next one goes next door.
slip-wrong-way = That is the other way round. Follow the arrows.
slip-reads-far-row-backwards = Go round the corner to the nearest house. The far row runs back the other way.
slip-tests-before-drop = Count the last seed too: { $before } + 1 = { $seeds }.
slip-captures-own-side = This house is on your own side. You capture only on their side.
slip-chain-forwards = That house comes after. A chain goes back, the way the seeds came.
slip-chain-jumps-gap = A chain can’t jump over a house. Look at the very next one back.
