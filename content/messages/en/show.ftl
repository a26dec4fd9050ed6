show-choose = Tap a house on either side to sow it.
show-predict = Where will the last seed land?
show-ask-during = Count along. What happens next?
show-ask-after = The move is done. What has changed?
show-ending =
    { $why ->
       *[majority] { show-side } has captured more than half of the seeds.
        [no-seeds] { show-side } has no seeds left to sow.
        [cannot-feed] { show-side } can’t feed the empty row: no seed reaches it.
        [repetition] The same position has come round again.
    }
show-winner =
    { $winner ->
        [south] South wins.
        [north] North wins.
       *[draw] It is a draw.
    }
show-side =
    { $side ->
       *[south] South
        [north] North
    }

show-back = One step back
show-forward = Next step
show-restart = Back to the start
show-numerals = Show numerals
show-hide-numerals = Hide numerals
show-full-screen = Full screen
show-leave-full-screen = Leave full screen

show-not-a-store = A store is never sown. Tap a house.
show-no-move = That side has no move: its row is empty, or the game is over.

show-bad-position = The position in the address could not be read: { $reason ->
   *[field-count] it needs 15 parts joined by hyphens, and it has { $found }
    [not-a-count] part { $field } is “{ $found }”, which is not a number of seeds
    [not-a-side] it ends in “{ $found }”, and not in S or N
    [too-many-seeds] it has { $found } seeds, and a board has at most { $most }
}. This is the nearest board.
show-bad-move = The move in the address is “{ $given }”, which is not a house from A to F or a to f. Tap a house instead.
show-refused-move = The move in the address, { $given }, can’t be played.
show-bad-numerals = The address has “{ $given }” for the numerals, and not “shown” or “hidden”. They are shown.
