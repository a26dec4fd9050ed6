print-go = Print
print-pdf = PDF { $paper ->
       *[a4] A4
        [letter] Letter
    }
print-paper = Your paper
print-paper-option = { $option ->
       *[a4] A4
        [letter] US Letter
    }
print-range = { $min } to { $max }

print-board = Board on one sheet
print-board-about = Houses of 42 mm on A4, or 40 mm on Letter. Glue it to cardboard, and it is ready.
print-large-board = Board on two sheets
print-large-board-about = Houses of 60 mm and a store at each end, with room for bottle tops and small hands.
print-egg-box = Egg-box kit
print-egg-box-about = Steps for boxes of 6, 10, 12 or 30 eggs, with discs, arrows and two stores to fold.
print-no-printer = No printer
print-no-printer-about = Draw round a cup, use chalk or dig in the ground. What makes good, safe seeds.
print-rule-card = Rule card
print-rule-card-about = The whole game on one page, in pictures.
print-score-track = Score track
print-score-track-about = A straight track from 0 to 48 for each player, with a flag at 25.
print-hundred-chart = Hundred chart
print-hundred-chart-about = Squares big enough for a seed, and three patterns to find.
print-move-sheet = Move sheet
print-move-sheet-about = Pupils write each of their moves as a number sentence.
print-take-home = Take-home sheet
print-take-home-about = A short game to teach the family, and questions to bring back.

print-house = House size, in millimetres
print-letters = Show the letters of the houses
print-seeds = Show the four starting seeds
print-custom-board-go = Print this board
print-custom-board-preview = Preview of your board

print-skills = Skills
print-level = Level
print-level-option = { $option }
print-versions = Versions
print-versions-option = { $option ->
       *[1] A
        [2] A, B
        [3] A, B, C
    }
print-layout = Layout
print-layout-option = { $option ->
       *[full] Full page
        [half] Two on a page
    }
print-questions = Number of questions
print-set = Sheet number
print-new-set = New questions
print-worksheets-go = Print with the answer key
print-worksheets-preview = Preview of the worksheet and its answer key
print-questions-range = { print-range }. Leave it empty to fill the page.
print-set-title = Print a set
print-set-change = Change the questions
print-set-others = Boards and other sheets
