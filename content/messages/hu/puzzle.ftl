puzzle-ask-capture = Melyik mezőből tudsz magokat elnyerni?
puzzle-ask-biggest = Melyik mezőből nyered a legtöbb magot?
puzzle-ask-chain = Nyerj el egy lépéssel legalább két mezőt!
puzzle-ask-save = Veszély! Ne hagyd, hogy az ellenfél magot nyerjen!
puzzle-ask-feed = Üres a túloldal. Etesd meg az ellenfelet!
puzzle-ask-feed-safely = Etess úgy, hogy az ellenfél ne nyerhessen magot!
puzzle-ask-grand-slam = Nyerj el magokat, de ne az összeset!
puzzle-ask-lap = Vesd körbe a táblát, és nyerj el magokat!

puzzle-think-capture = Melyik túloldali mezőben lenne 2 vagy 3 mag, ha kapna még egyet?
puzzle-think-biggest = Több lépéssel is nyerhetsz magokat. Melyikkel mennyit?
puzzle-think-chain = Hol lehet 2 vagy 3 mag egymás melletti mezőkben?
puzzle-think-save = Melyik meződben van 1 vagy 2 mag? Odaérhet az ellenfél?
puzzle-think-feed = Melyik mezőben van elég mag, hogy átérjen a túloldalra?
puzzle-think-grand-slam = Ha mindent elvinnél, semmit sem kapsz. Melyik lépés hagy magot a túloldalon?
puzzle-think-lap = Egy körhöz 11 mag kell. Mennyi marad utána?

puzzle-step-land = Az utolsó magod { puzzle-solution.house }be érkezzen! Számolj onnan visszafelé!
puzzle-step-threat = Az ellenfél { puzzle-step-threat.from }ből elnyerné { puzzle-solution.house }t. Változtass az egyiken!
    .from =
        { $from ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $from }
        } mező
# .house is a house with its article. Endings go on “mező”, so they never change.
puzzle-solution = A megoldás { puzzle-solution.house }. Kövesd a magokat!
    .house =
        { $house ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $house }
        } mező
puzzle-your-go = Most te jössz! Koppints { puzzle-solution.house }re!

puzzle-reply = Most az ellenfél lép.

puzzle-right-capture = Igen! { $captured } mag lett { puzzle-solution.house }ben, ezért elnyered őket.
puzzle-right-chain = Igen! A nyereményed { $sum } = { $captured } mag.
puzzle-right-save = Igen! Az ellenfél most semmit sem nyerhet el.
puzzle-right-feed = Igen! Az ellenfél újra léphet, de semmit sem nyerhet el.

puzzle-miss-own-side = Az utolsó mag a te oldaladra érkezett. Elnyerni csak a túloldalon lehet.
puzzle-miss-too-few = Csak { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-too-many = { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-grand-slam = Ez az ellenfél összes magját elvinné. Tarolással semmit sem nyersz.
puzzle-short-biggest = Így { $captured } magot nyersz el. Másik lépéssel többet is lehet.
puzzle-short-chain = Így csak egy mezőt nyersz el. A lánchoz legalább kettő kell.
puzzle-short-lap = Így is nyersz magokat, de a vetés nem ér körbe.
puzzle-short-feed = Egy mag sem ér át a túloldalra, ezért így nem léphetsz.
puzzle-punished = Erre az ellenfél { puzzle-solution.house }ből vet, és elnyer { $captured } magot.
