print-sheet-count = { $sheets } lap, { $paper ->
       *[a4] A4
        [letter] US Letter
    }
setting-no-skill = Egy készség sincs kijelölve, ezért a lap az elsőt gyakoroltatja.
setting-few-questions = Több a készség, mint a feladat, ezért az utolsók kimaradnak. Legalább { $skills } feladat kell ahhoz, hogy mind szerepeljen.
