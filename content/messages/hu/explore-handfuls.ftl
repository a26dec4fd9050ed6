handfuls-title = Célba vetés
handfuls-far-task = Hány maggal érkezel a csillagra? Legfeljebb { $all } magod van.
handfuls-near-task = A csillag máshová került. Most hány magot vess?
handfuls-cue = Válaszd ki, hány magot vetsz!
handfuls-more = Még { $seeds } mag
handfuls-fewer = { $seeds } maggal kevesebb
handfuls-other-house = A jobb szélső meződből vetsz. Oda tegyél magot!
handfuls-too-few = Legalább 1 mag kell a vetéshez.
handfuls-too-many = A játékban csak { $all } mag van.
handfuls-landed = { $seeds } magból az utolsó a csillagra érkezik!
handfuls-missed = Az utolsó mag nem talált célba. Hány ugrásra van a csillagtól?
handfuls-hint =
    { $laps ->
        [0] Számold meg az ugrásokat a meződtől a csillagig!
       *[other] Tegyél meg { $laps } teljes kört, aztán menj a csillagig!
    }
handfuls-far-done = Mind megvan: { $count } marék! Hányasával nőnek?
handfuls-near-done = Mind megvan: { $count } marék! Ugyanannyival nőnek?
handfuls-why = 12 mező van. Miért tizenegyesével nő a marék?
handfuls-skip = A kiinduló mezőt átugorjuk
handfuls-skip-reply = Igen! Így egy körhöz 11 mag kell. Nézzük meg!
handfuls-store = Egy mag a nyerőmezőbe kerül
handfuls-store-reply = A nyerőmezőbe nem vetünk. Melyik mező nem kapott magot?
handfuls-star = A csillagot útközben átugorjuk
handfuls-star-reply = A csillag mindkétszer kapott magot. Melyik mező nem?
handfuls-think = Minden mező kap magot egy körben?
handfuls-first = Ez egy teljes kör. Számold meg, hány mező kapott magot!
handfuls-lap = A kiinduló mező nem kap magot, a többi egyet-egyet. Egy körhöz tehát 11 mag kell.
handfuls-again = A 12. mag átugorja az üres mezőt. Oda érkezik, ahová az első, és minden kezdődik elölről.
handfuls-same = Ezért { $second } és { $first } maggal ugyanoda érsz. Egy kör csak egyszer érinti a csillagot, így köztük nincs jó marék.
handfuls-figure = Körökben: { $sum }
handfuls-all = Minden kör újabb 11 mag. A következő { $next } lenne, de a játékban csak { $all } mag van. Mindet megtaláltad!
