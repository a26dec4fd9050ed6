tchoukaillon-title = Tchoukaillon
tchoukaillon-store = Nyerőmező, { $seeds } mag
tchoukaillon-house = { $hops }. mező a nyerőmezőtől, { $seeds } mag
tchoukaillon-play = Ürítsd ki a táblát! Az utolsó mag a nyerőmezőbe érkezzen!
tchoukaillon-play-cue = Koppints egy mezőre, és vess!
tchoukaillon-empty = Ez a mező üres. Válassz másikat!
tchoukaillon-past = Túl sok a mag. Az utolsó túlmenne a nyerőmezőn.
tchoukaillon-short = Kevés a mag. Az utolsó nem érne el a nyerőmezőig.
tchoukaillon-stuck = Elakadtál! Koppints ide: „{ $seeds } mag”, és próbáld más sorrendben!
tchoukaillon-cleared = Ez a tábla kiürült. Tedd a kosárba, vagy válassz másikat!
tchoukaillon-go-on = Még van mag a mezőkben. Vess tovább!
tchoukaillon-home = Minden mag beért, összesen { $seeds }!
tchoukaillon-play-hint = Válaszd ezt: „{ $seeds } mag”! Mindig a legközelebbi jó mezőből vess!
tchoukaillon-play-done = Mind kiürült! Két jó mező közül a közelebbivel kell kezdeni.
tchoukaillon-build = Rakj ki kiüríthető táblákat 1, 2, … { $most } magból!
tchoukaillon-build-cue = Koppintással tegyél bele magot!
tchoukaillon-spent = A nyerőmező üres. A mínusszal tehetsz vissza magot.
tchoukaillon-bare = Előbb tegyél magot egy mezőbe!
tchoukaillon-no-move = Nincs jó lépés. Az 1. mezőbe 1 mag kell, a 2. mezőbe 2…
tchoukaillon-jams = Elakad, kint marad { $left } mag. Változtass rajta!
tchoukaillon-clears = Kiürül! Ez egy jó tábla { $seeds } maggal.
tchoukaillon-build-hint =
    { $seeds ->
        [1] Melyik mezőből ér be 1 mag a nyerőmezőbe?
       *[other] Vegyél { $seeds } magot! Egy lépés után { $fewer } magos jó tábla maradjon!
    }
tchoukaillon-build-done = Mind megvan: minden számhoz csak egy tábla!
tchoukaillon-figure = A kiüríthető táblák, a legtávolabbi mezőtől: { $rows }
tchoukaillon-why = Miért csak egy jó tábla van minden számhoz?
tchoukaillon-way-back = Visszafelé csak egy út van
tchoukaillon-way-back-reply = Igen! Játsszunk visszafelé, és meglátod!
tchoukaillon-none-seen = Nem találtunk másikat
tchoukaillon-none-seen-reply = Nagyon sokféle tábla van. Nem bújhat el köztük még egy jó?
tchoukaillon-no-choice = Mindig csak egy lépés van
tchoukaillon-no-choice-reply = Itt két mezőből is lehet vetni. Tehát nem ez az oka.
tchoukaillon-think = Lépj egyet egy { $seeds } magos táblán! Melyik táblát kapod?
tchoukaillon-first = { $seeds } magos táblából { $fewer } magos lesz. Vissza tudnál lépni?
tchoukaillon-one-a-move = Minden lépéssel 1 mag ér be. Egy jó { $seeds } magos táblából tehát jó { $fewer } magos tábla lesz.
tchoukaillon-trail = A lépés nyomot hagy. A mezője kiürül, és minden közelebbi mezőbe kerül egy új mag.
tchoukaillon-nearest = Tehát a legközelebbi üres mezőből indult. Különben ebbe is került volna mag.
tchoukaillon-undo = Szedd fel a magokat, és tedd vissza ebbe a mezőbe! Nem volt más választás. Egyetlen { $seeds } magos tábla vezet oda.
tchoukaillon-all = Indulj az üres táblától, és lépkedj visszafelé! Mindig egy út van, így minden számhoz egy tábla tartozik.
