play-cancel = Mégse
play-start = Kezdjük!
play-setup-rival = Ki az ellenfeled?
play-setup-rival-computer = A gép
play-setup-rival-friend = Egy barátom
play-setup-level = Melyik állattal játszol?
play-level-1 = Pip, a csibe még kezdő. Alig vesz észre valamit.
play-level-2 = Koko, a béka észreveszi, mit nyerhet, de nem védekezik.
play-level-3 = Lili, a kecske már védekezik, de a sok magot nem számolja ki.
play-level-4 = Ottó, a bagoly jól számol, és két lépéssel előre gondolkodik.
play-level-5 = Ananse, a pók a legjobb formáját hozza. Hívd a tanítódat is!
play-setup-computer = Ki kezd?
play-setup-computer-north = Én
play-setup-computer-south = { play-rival }
play-setup-game = Melyik játék legyen?
play-preset-standard = Hagyományos
play-about-standard = Az győz, aki előbb nyer el 25 magot.
play-preset-first-to-10 = Verseny 10-ig
play-about-first-to-10 = Rövid játék: 10 mag elég.
play-preset-small-board = Kis tábla
play-about-small-board = Rövidebb játék, mezőnként 3 maggal.
play-preset-last-seed = Az utolsó magig
play-about-last-seed = 25 után is játszunk. Egész sort is el lehet nyerni.
play-preset-no-feeding = Etetés nélkül
play-about-no-feeding = Az üres sorba nem kötelező magot adni.
play-preset-own = Saját szabályok
play-setup-own = A szabályok egyenként
play-setup-seeds = Magok mezőnként
play-setup-seeds-number = { $number }
play-setup-finish = Hány mag kell a győzelemhez?
play-setup-finish-number = { $number }
play-setup-finish-majority = Több mint a fele
play-setup-finish-last-seed = Az utolsó magig
play-setup-feeding = Kell etetni az üres sort?
play-setup-feeding-true = Igen
play-setup-feeding-false = Nem
play-setup-slam = El lehet nyerni a túloldal összes magját?
play-setup-slam-captured = Igen
play-setup-slam-spared = Nem
play-rules =
    { $finish ->
        [majority] A magok több mint fele kell a győzelemhez.
        [last-seed] Az utolsó magig játszunk.
       *[target] { $finish } mag kell a győzelemhez.
    } { $feeding ->
       *[true] Az üres sort etetni kell.
        [false] Etetni nem kötelező.
    } { $slam ->
       *[spared] A tarolásért nem jár mag.
        [captured] Tarolni is szabad.
    }
