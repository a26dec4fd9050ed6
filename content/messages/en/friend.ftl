# A child makes one puzzle for a friend.

friend-set-up = Make a puzzle for a friend
friend-tap = Tap the houses to put seeds in, or take them out.
friend-no-more = All { $most } seeds are on the board. Take some out first.
friend-teacher = For teachers
friend-choose = What will you ask?
friend-star = The star shows the house to sow. You can tap another.
friend-ask-landing = Where does the last seed land?
friend-ask-captured = How many are captured?
friend-ask-best = Find the best capture
friend-ask-win = Win in two moves
friend-ready = Your puzzle is ready
friend-hand-over = Now hand it to your friend. Don’t tell the answer!
friend-start = Start
