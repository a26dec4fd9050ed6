three-seeds-title = Három mag
three-seeds-task = Tegyél { $seeds } magot a mezőkbe! Milyen számokat tudsz kirakni?
three-seeds-cue = Koppints egy mezőre!
three-seeds-left = Még { $left } mag a kupacban van. Használd fel mindet!
three-seeds-made = Ezt raktad ki: { $number }!
three-seeds-hint =
    { $left ->
        [0] És ha minden mag a százasokhoz kerül?
        [3] Hagyd üresen a százasokat! Hová kerülhetnek a magok?
       *[other] Tegyél { $hundreds } magot a százasokhoz! Hová kerülhet a többi?
    }
three-seeds-done = Mind megvan: { $count } szám! Milyen alakzat lett?
three-seeds-figure = Magokkal: { $numbers }
three-seeds-why = Honnan tudjuk biztosan, hogy csak { $count } szám van?
three-seeds-in-order = Sorban mindent kipróbáltunk
three-seeds-in-order-reply = Igen! Ha sorban haladunk, egy sem bújhat el. Nézzük meg magokkal!
three-seeds-no-idea = Nem jut eszünkbe több
three-seeds-no-idea-reply = Másnak még eszébe juthat egy. Hogyan mutatnád meg, hogy nincs több?
three-seeds-biggest = Egyik sem több, mint { $most }
three-seeds-biggest-reply = Igaz, { $most } a legnagyobb. De nem bújhat el egy kisebb?
three-seeds-think = Mi ugyanaz végig egy sorban?
three-seeds-first = Az arany sorban 1 mag van a százasoknál. A tízeseknél 0, aztán 1, aztán 2.
three-seeds-row =
    { $left ->
        [0] Tegyél { $hundreds } magot a százasokhoz! Nem marad több, így ez csak 1 lehetőség.
        [1] Tegyél { $hundreds } magot a százasokhoz! Az utolsó az egyesekhez vagy a tízesekhez kerül: { $count } lehetőség.
        [2] Tegyél { $hundreds } magot a százasokhoz! A tízesekhez 0, 1 vagy 2 kerül, a többi az egyesekhez: { $count } lehetőség.
       *[other] A százasok mezője üres. A tízesekhez 0, 1, 2 vagy 3 kerül, a többi az egyesekhez: { $count } lehetőség.
    }
three-seeds-all = A százasoknál legfeljebb { $seeds } mag lehet, és minden esetet megnéztünk. Tehát { $count } szám van, nem több.
