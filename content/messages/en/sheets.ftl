sheet-check-bar = Print at actual size (100%), not “fit to page”. This bar should measure 100 mm.
sheet-key-cut = Cut
sheet-key-fold = Fold
sheet-key-glue = Glue

board-sheet-title = Oware board with houses of { $house } mm{ $sheets ->
        [one] .
       *[other] , sheet { $sheet } of { $sheets }.
    }
board-sheet-glue = Glue it to cardboard and cut round the edge. Put four seeds in each house. South moves first.
board-sheet-join = Lay the sheets out, { $columns } across. Cut and glue them so that the triangles make diamonds. Then glue the board to cardboard and cut round it.
board-sheet-side = { $side ->
       *[south] South’s side
        [north] North’s side
    }
board-sheet-store = { $side ->
       *[south] South’s store
        [north] North’s store
    }
board-sheet-sow = Sow this way

kit-title = Make a board from an egg box
kit-twelve = One box of 12 eggs
kit-twelve-1 = Take a clean, dry box with two rows of six cups.
kit-twelve-2 = Cut off the lid, and the front flap if there is one.
kit-twelve-3 = Each cup is a house. Go on to the next sheet.
kit-six = Two boxes of 6 eggs
kit-six-1 = Cut off both lids.
kit-six-2 = Push the boxes end to end.
kit-six-3 = Tape them together, or glue both to a strip of cardboard.
kit-ten = Two boxes of 10 eggs
kit-ten-1 = One box is two cups short, so take two. Cut off their lids.
kit-ten-2 = Cut each box down to 2 × 3 cups.
kit-ten-3 = Tape the two pieces end to end.
kit-thirty = A tray of 30 eggs makes two boards
kit-thirty-1 = Turn the tray so that it has five rows of six.
kit-thirty-2 = Cut out the middle row.
kit-thirty-3 = You have two boards. Print the next two sheets twice.
kit-finish-title = Finish your board
kit-finish-1 = Cut out the discs. Drop one in each cup, in the order of the picture.
kit-finish-2 = Cut out the arrows. Lay one in front of each player, pointing to their right.
kit-finish-3 = Fold the two stores on the next sheet. Your store stands on your right.
kit-finish-4 = Put four seeds in each cup, and play!
kit-discs = A disc for each house
kit-arrows = An arrow for each player
kit-finish-note = The discs are loose, so they suit any size of box. An adult should help with the scissors.
kit-tray-title = Fold two stores
kit-tray-step-1 = Cut along all the dashes, right into the four slits. Fold the long sides up, and turn their tabs in.
kit-tray-step-2 = Fold the two ends up, outside the tabs.
kit-tray-step-3 = Fold each end over the tabs and down inside. Bend its last strip the other way, flat on the bottom.
kit-tray-note = No glue is needed, and thick paper lasts longer.

no-printer-title = A board with no printer
no-printer-cardboard = Draw round a cup
no-printer-cardboard-how = Flatten a cardboard box. Turn a cup upside down and draw round it: two rows of six houses. Draw a big store at each end.
no-printer-chalk = Draw in chalk
no-printer-chalk-how = On the floor or in the yard, draw two rows of six circles, each as wide as your hand. Add a store at each end.
no-printer-ground = Dig in the ground
no-printer-ground-how = In clean sand or firm earth, scoop out two rows of six hollows as big as your fist, and a larger one at each end. Wash your hands afterwards.
no-printer-seeds = Find 48 seeds
no-printer-seeds-how = Good seeds are clean, smooth and about the same size. They do not roll away, and ten of them fit in one house. Their colour does not matter.
no-printer-pebbles = Pebbles
no-printer-pumpkin-seeds = Pumpkin seeds
no-printer-bottle-tops = Bottle tops
no-printer-shells = Shells
no-printer-paper-balls = Paper balls
no-printer-choking = A child can choke on small things. Never put a seed in a mouth, nose or ear. Keep seeds away from children under three, and count them back after the game.
no-printer-beans = Raw beans, above all red kidney beans, are poisonous to eat. Never use castor beans, bright wild seeds or seeds treated for planting.
no-printer-boxes = Use only clean, dry egg boxes, and throw away any with egg on it. Check first whether anyone is allergic to eggs, nuts or seeds.

rule-card-title = How to play Oware
rule-card-start = Get ready
rule-card-start-how = Put four seeds in each house. The row near you is your side, and the store on your right is yours. Take turns.
rule-card-sow = Sow
rule-card-sow-how = Pick up all the seeds from one house on your side. Drop them one by one into the next houses, following the arrows. Never sow into a store.
rule-card-capture = Capture
rule-card-capture-how = Does your last seed make two or three on their side? Put those seeds in your store. Go back along their side, and capture each two or three until a house stops the chain. Here: { $sentence }.
rule-card-lap = Go right round
rule-card-lap-how = With twelve seeds or more, you go all the way round. Jump over the house that you picked up from: it stays empty.
rule-card-grand-slam = Grand slam
rule-card-grand-slam-how = A move that would capture every seed on their side is allowed, but it captures nothing.
rule-card-feed = Feed
rule-card-feed-how = If their side is empty, you must play a move that sows into it.
rule-card-end = Win
rule-card-end-how = The game ends when a store holds 25 seeds or more, when a player cannot move, when the same position comes back, or when you both agree to stop. Each player adds their own row to their store. The fuller store wins, and 24 each is a draw.
rule-card-key = The star shows the house that is played. A thick rim shows a house to capture. A white seed has just been sown.

score-track-title = Score track
score-track-how = Cut out your two strips and glue them into one straight track. Your marker is a short twig, thin enough for one space. Put it on 0. When you capture, count on from your score: one space for each seed. The first to reach the flag wins.
score-track-side = { $side ->
       *[south] South’s score
        [north] North’s score
    }

hundred-chart-title = Hundred chart
hundred-chart-task-1 = Fill the houses with four seeds each. After each house, colour the total so far.
hundred-chart-task-2 = Circle 3. Count on a lap of 11, and circle again. Keep going. What pattern do you see?
hundred-chart-task-3 = Put a seed on your score. Where is ten more? Where is ten less?

move-sheet-title = My moves as number sentences
move-sheet-how = Write one line for each of your moves. Leave out the boxes that you do not need. The first line shows the move from house { $letter } on this board.
move-sheet-house = House played
move-sheet-sown = Seeds sown
move-sheet-last = The last house gets one more
move-sheet-captured = Seeds that I captured
move-sheet-score = My score: before, and now

take-home-title = Play Oware at home
take-home-letter = Dear family, we are learning to count, add and think ahead with Oware, a sowing game from Africa. Let your child teach you! All you need is twelve cups or circles and 48 pebbles. Keep small pieces away from children under three.
take-home-rules = A short game
take-home-rule-1 = Put four seeds in each house. The row near you is your side. Take turns.
take-home-rule-2 = Pick up the seeds from one of your houses. Sow them one by one, following the arrows. If you come right round, jump over that house.
take-home-rule-3 = If your last seed makes two or three on their side, capture them. Capture any twos and threes just before it on their side too.
take-home-rule-4 = Never capture all their seeds, and feed their side if it is empty. The first to capture ten seeds wins.
take-home-talk = Ask as you play
take-home-talk-1 = Where will the last seed land?
take-home-talk-2 = How many seeds have you won?
take-home-talk-3 = How many more do you need?
take-home-ask = Tell the class
take-home-who = Who played with you?
take-home-name = What does your family call this game?
take-home-learnt = Do they know other rules?
take-home-draw = Draw the board that you played on
