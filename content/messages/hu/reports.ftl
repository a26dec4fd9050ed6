head-tab = Igazgatónak
head-print = Az oldal nyomtatása
head-no-check = Ez az oldal azt mutatja, hány tanuló volt az egyes témakörökben a szintfelmérőkön. Az osztály még nem írt szintfelmérőt.
head-give-check = Szintfelmérő indítása
head-dates =
    { $count ->
        [one] egy szintfelmérő: { $first }
       *[other] { $count } szintfelmérő: { $first } – { $last }
    }
head-chart = A tanulók száma témakörönként
head-unchecked = Nem írta meg
head-can = Mit tudnak?
head-can-count = Tud számolni 10-ig: { $counts }.
head-can-add = Tud összeadni 20-ig: { $counts }.
head-can-tens = Tud kétjegyű számokkal számolni: { $counts }.
head-can-multiply = Tud szorozni és osztani: { $counts }.
head-count-of = { $all } közül { $count }
head-then = { $before }, majd { $after }
head-all-of = { $all } tanulóból { $counts }
head-moved = Ki lépett előre?
head-one-check = Egy szintfelmérő azt mutatja, honnan indul az osztály. A következőből derül ki, ki lépett előre.
head-moved-up = { $count } tanuló legalább egy témakörrel előrébb jár.
head-moved-top = { $count } tanuló már először is hibátlant írt, és most is.
head-moved-same = { $count } tanuló ugyanabban a témakörben van.
head-moved-down = { $count } tanuló eredménye gyengébb, mint az elején.
head-moved-unknown = { $count } tanulónak nincs két eredménye, így nem tudjuk.
head-names-same = Még nem lépett előre ({ $count })
head-names-down = Gyengébb, mint az elején ({ $count })
head-our-own = A szintfelmérő az Awele-leckék saját összeállítása, témakörönként két kérdéssel. Nem bemért teszt: egyetlen tévesztés is módosíthatja az eredményt, és a fejlődés okát nem mutatja meg.
head-compared = Minden tanuló első eredményét a legutóbbival vetjük össze. Egy témakörön belül is sokat lehet fejlődni.
head-missed = Aki nem írta meg, az hiányzott, vagy még nem járt az osztályba.
head-leavers = Az osztályból távozott { $count } tanuló egyik számban sem szerepel.
head-left-out =
    { $count ->
        [one] Helyhiány miatt a második szintfelmérő nem látható.
       *[other] Helyhiány miatt az első utáni { $count } szintfelmérő nem látható.
    }

family-tab = Szülőknek
family-place = Tanuló: { $number } / { $all }
family-next = Következő
family-send = Küldés
family-copy = Szöveg másolása
family-copied = Kimásolva.
family-not-copied = A szöveg ki van jelölve. Másolja ki kézzel.
family-print-all = Az összes nyomtatása ({ $pages } oldal)
family-print-one = Csak ennek a nyomtatása
family-starting = Örülünk, hogy gyermeke az osztályunkba jár. Néhány perc közös játék is sokat segít neki.
family-learning = Gyermeke egy magos játékkal tanul számolni. A dicséret sokat segít neki.
family-working = Gyermeke most ezt tanulja: „{ $unit }”. Mindenki a maga ütemében halad, és a dicséret sokat segít.
family-moved-up = Jó hír: gyermeke előrelépett, és már ezt tanulja: „{ $unit }”.
family-ready = Gyermeke készen áll erre: „{ $unit }”. Mindenki a maga ütemében halad, és a dicséret sokat segít.
family-moved-up-ready = Jó hír: gyermeke előrelépett, és készen áll erre: „{ $unit }”.
family-beyond = Jó hír: gyermeke készen áll a legnehezebb feladatainkra.
family-can = Gyermekének már sikerül
family-with-help = Kis segítséggel sikerül
family-ahead = A következő cél
family-at-level = { $words } ({ $level }. szint)
family-example = { $words }, például { $example }
family-game = Otthoni játék: { $game }
family-passed-count = számolni 10-ig
family-passed-add = összeadni 20-ig
family-passed-tens = kétjegyű számokkal számolni
family-passed-multiply = szorozni és osztani
family-can-counting = megszámolni a dolgokat
family-can-one-to-one = minden maghoz egy számot mondani
family-can-comparing = megmondani, melyik szám nagyobb
family-can-counting-on = egy számtól továbbszámolni
family-can-number-bonds = két részre bontani egy számot
family-can-taking-away = elvenni, és megmondani, mennyi marad
family-can-one-more = megmondani az eggyel nagyobb számot
family-can-doubles-and-halves = duplázni és felezni
family-can-odd-and-even = eldönteni, mi páros és mi páratlan
family-can-adding-to-20 =
    { $level ->
       *[1] összeadni 10-ig
        [2] összeadni tízesátlépéssel
        [3] három számot összeadni
    }
family-can-adding = több számot összeadni
family-can-story-problems = szöveges feladatot megoldani
family-can-tens-and-ones = tízesekre és egyesekre bontani
family-can-subtracting = kiszámolni, mennyi hiányzik
family-can-place-value = megmondani, mennyit ér egy számjegy
family-can-column-adding = írásban összeadni
family-can-column-subtracting = írásban kivonni
family-can-reasoning-with-data = egy diagram oszlopait összehasonlítani
family-can-equal-groups = egyenlő csoportokkal számolni
family-can-times-tables =
    { $level ->
       *[1] szorozni 2-vel, 5-tel és 10-zel
        [2] szorozni 3-mal és 4-gyel
        [3] szorozni az egész szorzótáblában
    }
family-can-dividing =
    { $level ->
       *[1] egyenlő részekre osztani
        [2] egyenlő részekre osztani
        [3] maradékosan osztani
    }
family-can-fractions =
    { $level ->
       *[1] kiszámolni egy szám felét
        [2] kiszámolni egy szám negyedét, harmadát
        [3] kiszámolni egy szám háromnegyedét
    }
family-can-remainders = kiszámolni a maradékot
family-can-patterns = folytatni egy számsorozatot
