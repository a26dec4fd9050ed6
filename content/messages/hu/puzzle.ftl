puzzle-theme-capture = Elnyerés
puzzle-theme-biggest = A legtöbb mag
puzzle-theme-chain = Lánc
puzzle-theme-before = Mi volt előtte?
puzzle-theme-save = Mentsd meg!
puzzle-theme-feed = Etetés
puzzle-theme-grand-slam = Ne tarolj!
puzzle-theme-lap = Teljes kör
puzzle-theme-trap = Csapda
puzzle-theme-win = Győzelem

puzzle-ask-capture = Melyik mezőből tudsz magokat elnyerni?
puzzle-ask-biggest = Melyik mezőből nyered a legtöbb magot?
puzzle-ask-chain = Nyerj el egy lépéssel legalább két mezőt!
puzzle-ask-before = Az utolsó magod a csillaghoz érkezett. Melyik mezőből vetettél?
puzzle-ask-save = Veszély! Ne hagyd, hogy az ellenfél magot nyerjen!
puzzle-ask-feed = Üres a túloldal. Etesd meg az ellenfelet!
puzzle-ask-feed-safely = Etess úgy, hogy az ellenfél ne nyerhessen magot!
puzzle-ask-grand-slam = Nyerj el magokat, de ne az összeset!
puzzle-ask-lap = Vesd körbe a táblát, és nyerj el magokat!
puzzle-ask-trap = Állíts csapdát, hogy utána biztosan nyerj magokat!
puzzle-ask-win =
    { $moves ->
        [1] Érj el { $target } pontot ezzel a lépéssel!
       *[other] Érj el { $target } pontot { $moves } lépésben! Melyik mezővel kezded?
    }
puzzle-ask-review = Keress egy erős lépést!

puzzle-think-capture = Melyik túloldali mezőben lenne 2 vagy 3 mag, ha kapna még egyet?
puzzle-think-biggest = Több lépéssel is nyerhetsz magokat. Melyikkel mennyit?
puzzle-think-chain = Hol lehet 2 vagy 3 mag egymás melletti mezőkben?
puzzle-think-before = Amelyik mezőből vetsz, az kiürül. Maradhat üres mező a magok útján?
puzzle-think-save = Melyik meződben van 1 vagy 2 mag? Odaérhet az ellenfél?
puzzle-think-feed = Melyik mezőben van elég mag, hogy átérjen a túloldalra?
puzzle-think-grand-slam = Ha mindent elvinnél, semmit sem kapsz. Melyik lépés hagy magot a túloldalon?
puzzle-think-lap = Egy körhöz 11 mag kell. Mennyi marad utána?
puzzle-think-trap = Tudsz egyszerre két mezőre célozni, vagy olyanra, amelyik nem menekülhet?
puzzle-think-win = Hány mag hiányzik még? Honnan szerezheted meg?
puzzle-think-review = Mit nyerhetsz el? És utána mit nyerhet el az ellenfél?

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
puzzle-step-aim = Lépj úgy, hogy utána { puzzle-solution.house }be érkezhess!
puzzle-step-back = Lépkedj vissza a csillagtól, mezőnként egy maggal, az első üres mezőig!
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

puzzle-rewind = Tegyük vissza a magokat, és vessük el újra!
puzzle-reply = Most az ellenfél lép.

puzzle-right-capture = Igen! { $captured } mag lett { puzzle-solution.house }ben, ezért elnyered őket.
puzzle-right-chain = Igen! A nyereményed { $sum } = { $captured } mag.
puzzle-right-before = Igen! A lépés előtt { $seeds } mag volt { puzzle-solution.house }ben.
puzzle-right-save = Igen! Az ellenfél most semmit sem nyerhet el.
puzzle-right-feed = Igen! Az ellenfél újra léphet, de semmit sem nyerhet el.
puzzle-right-trap = Igen! Nincs menekvés. Most csapj le!
puzzle-right-on-the-way = Igen! Az ellenfél már nem tud megállítani. Folytasd!
puzzle-right-win = Igen! Győztél, { $score } pontod van.
puzzle-right-review =
    { $captured ->
        [0] Igen! Ez erős lépés.
       *[other] Igen! Erős lépés: { $captured } magot nyersz el vele.
    }

puzzle-miss-own-side = Az utolsó mag a te oldaladra érkezett. Elnyerni csak a túloldalon lehet.
puzzle-miss-too-few = Csak { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-too-many = { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-grand-slam = Ez az ellenfél összes magját elvinné. Tarolással semmit sem nyersz.
puzzle-short-biggest = Így { $captured } magot nyersz el. Másik lépéssel többet is lehet.
puzzle-short-chain = Így csak egy mezőt nyersz el. A lánchoz legalább kettő kell.
puzzle-short-lap = Így is nyersz magokat, de a vetés nem ér körbe.
puzzle-short-feed = Egy mag sem ér át a túloldalra, ezért így nem léphetsz.
puzzle-short-win = Így { $score } pontod van. Ez még nem elég a győzelemhez.
puzzle-short-review = Így is léphetsz, de van erősebb lépés.
puzzle-punished = Erre az ellenfél { puzzle-solution.house }ből vet, és elnyer { $captured } magot.
puzzle-escapes-trap = Az ellenfél { puzzle-solution.house }ből vet, és megmenekül. Nincs mit elnyerned.
puzzle-escapes-win = Az ellenfél { puzzle-solution.house }ből vet. Így már nem biztos, hogy időben győzöl.
puzzle-ends-game = Ezzel a lépéssel túl korán véget ér a játék.
puzzle-differs = Ha { puzzle-step-threat.from }ből vetsz, { puzzle-solution.house }be is jut mag a csillag előtt. De az üres.

puzzle-refused-far = Ez az ellenfél mezője. A saját oldaladon válassz!
puzzle-refused-full = Ebben a mezőben még van mag. Amelyikből vetettél, az most üres.
