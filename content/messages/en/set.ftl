set-cut = The end of this link is missing. Ask for the whole link again.
set-altered = Part of this link has been changed. Ask for the link again.
set-newer = These questions come from a newer copy of this site. Open them with that copy.
set-missing = There are no questions in this link. Ask for the whole link again.
set-untitled =
    { $questions ->
        [one] A puzzle for you
       *[other] Questions for you
    }
set-make-own = Make a puzzle
set-other-puzzles = Play other puzzles
