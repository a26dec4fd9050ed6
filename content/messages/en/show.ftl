show-choose = Tap a house on either side to sow it.
show-predict = Where will the last seed land?
show-ask-during = Count along. What happens next?
show-ask-after = The move is done. What has changed?
show-setting-up = Tap a house or a store. Seeds on the board: { $seeds } of { $most }.

show-back = One step back
show-forward = Next step
show-restart = Back to the start
show-numerals = Show numerals
show-hide-numerals = Hide numerals
show-set-up = Set up
show-done = Done
show-full-screen = Full screen
show-leave-full-screen = Leave full screen
show-tools = What a tap does
show-add-one = +1
show-add-five = +5
show-take-one = −1
show-take-all = Take all
show-empty = Empty the board
show-new-game = New game

show-not-a-store = A store is never sown. Tap a house.
show-no-move = That side has no move: its row is empty, or the game is over.
show-no-more-seeds = All { $most } seeds are on the board. Take some away first.

show-bad-position = The position in the address could not be read: { $reason ->
   *[field-count] it needs 15 parts joined by hyphens, and it has { $found }
    [not-a-count] part { $field } is “{ $found }”, which is not a number of seeds
    [not-a-side] it ends in “{ $found }”, and not in S or N
    [too-many-seeds] it has { $found } seeds, and a board has at most { $most }
}. This is the nearest board.
show-bad-move = The move in the address is “{ $given }”, which is not a house from A to F or a to f. Tap a house instead.
show-refused-move = The move in the address, { $given }, can’t be played.
show-bad-numerals = The address has “{ $given }” for the numerals, and not “shown” or “hidden”. They are shown.
