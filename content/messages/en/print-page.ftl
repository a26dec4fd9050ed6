print-sheet-count = { $sheets ->
        [one] { $sheets } sheet
       *[other] { $sheets } sheets
    } of { $paper ->
       *[a4] A4
        [letter] US Letter
    }
setting-no-skill = No skill is ticked, so the sheet practises the first one.
setting-few-questions = There are more skills than questions, so the last skills are left out. Ask for at least { $skills } questions to have them all.
