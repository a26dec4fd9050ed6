chains-title = Tízes láncok
chains-task = Indulj a csillagtól! Rakj ki minden { $total } magos láncot!
chains-no-start = A lánc a csillagnál indul. Oda 2 vagy 3 mag kell.
chains-made = Ez a lánc { $total } magot ér!
chains-found = { $sum }. Találtál egy láncot!
chains-other = Ez a lánc { $made } magot ér, de { $total } kellene.
chains-gap = Ahol 1 mag van, ott megszakad a lánc. Így { $made } magot ér.
chains-hint =
    { $twos ->
        [0] Kezdd hármassal! Mi jöhet utána?
        [1] Előbb egy kettes, aztán egy hármas. Kell még valami?
        [2] Kezdd két kettessel, aztán jöjjön egy hármas!
       *[all] Sikerül hármas nélkül is?
    }
chains-done =
    { $count ->
        [2] Megvan mindkettő! Más sorrend, más lánc.
       *[other] Mind megvan: { $count } lánc! Melyikben hány hármas van?
    }
chains-totals-task = Most bármilyen lánc jó. Milyen összegeket tudsz kirakni?
chains-total-hint = Ki tudsz rakni { $total } magot { $houses } mezőben?
chains-totals-done = { $least } és { $most } között mind megvan! Mit nem lehet kirakni?
chains-figure = Magokkal: { $sums }
chains-why = Miért nincs { $total } magos lánc egyetlen hármassal?
chains-odd = { $left } marad, és az páratlan
chains-odd-reply = Igen! Kettesekből sosem lesz { $left }. Nézzük meg magokkal!
chains-table = { $total } nem osztható hárommal
chains-table-reply = Igaz, de a kettesek segítenek: ez is { $total }. És egy hármassal?
chains-long = Túl hosszú lenne a lánc
chains-long-reply = Ez elfér, és 11 magot ér. Egy mezővel rövidebben csak 9.
chains-think = { $total } magból vegyél el hármat! Kijön a többi kettesekből?
chains-first = Itt egy hármas, aztán kettesek. Nézd az utolsó magot!
chains-left-over = Fogj { $total } magot! Rakj ki egy vagy három hármast, a többit párosával! Egy mag kimarad, azt nem lehet elnyerni.
chains-two-kinds = Négy hármas már több, mint { $total }. Tehát két hármas kell, vagy egy sem. Így a többi mag párba áll.
chains-orders = Tedd az első hármast sorban minden helyre, a másikat told tovább! A csupa kettessel együtt ez { $count } lánc.
chains-one-more = És a többi összeg? Ha egy kettesből hármas lesz, az eggyel több. A hosszabb láncok kihagyás nélkül folytatják.
chains-limits = 1 magot nem lehet elnyerni, így a legkisebb lánc 2 magot ér. És a legnagyobb? Az már egy másik felfedezés!
