lesson-place = { $number }. lecke (összesen { $of })
lesson-onward = Hogyan tovább?
lesson-next = Következő lecke: { $title }
lesson-play = Játssz egyet!
lesson-practise = Gyakorolj még!
lesson-all = Az összes lecke
lesson-after = A tábla a lépés után
lesson-steps = A lecke részei
lesson-back = Az előző rész
lesson-step-done = Kész
lesson-view-page = Az egész oldal egyben
lesson-view-steps = Részenként
lesson-nearly = Már majdnem kész!
lesson-unfinished = Néhány rész még vár rád.
lesson-skipped = Ezeket a részeket kihagytad
lesson-not-arrived = Ez a rész nem töltődött be. Van internet?
lesson-paper-move =
    { $until ->
        [landing] Vess a csillagos mezőből! Rajzolj pöttyöt minden mezőbe, ahová mag kerül, és karikázd be az utolsót!
       *[other] Vess a csillagos mezőből! Karikázd be az utolsó mag mezőjét, és ha elnyersz magokat, húzd át őket!
    }
