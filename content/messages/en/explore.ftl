explore-finds =
    { $count ->
        [0] New
        [one] 1 find
       *[other] { $count } finds
    }
explore-finished = Finished
explore-more = More investigations
explore-first = The first ones
explore-unknown = That link leads to no investigation. Choose one here.
explore-tray = Your tray
explore-empty = Your finds go here.
explore-gap = Still to find
explore-none = none
explore-sort = Sort
explore-offer = Found one
explore-sow = Sow
explore-sowing = Watch the seeds fall.
explore-clear = Put the seeds back
explore-twin = You have that one already. It has a ring in your tray.
explore-plenty = Yes, but you have enough like that. Look for another kind.
explore-set-out = Here is one, all set out. Put it in your tray.
explore-full = Your tray is full!
explore-reason = Here is why.
explore-reason-again = See why again
explore-end = You found out why!
explore-next = Next
explore-all-done = You have finished every investigation.
explore-offers = Ready for an investigation?
