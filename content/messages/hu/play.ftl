## A $who értéke you, computer, south vagy north.

play-rival =
    { $level ->
        [2] Koko
        [3] Lili
        [4] Ottó
        [5] Ananse
       *[1] Pip
    }
play-player =
    { $who ->
       *[you] Te
        [computer] { play-rival }
        [south] Dél
        [north] Észak
    }
play-turn =
    { $who ->
       *[you] Te jössz. Válassz egy mezőt a sorodból!
        [south] Dél jön. Válassz az alsó sorból!
        [north] Észak jön. Válassz a felső sorból!
    }
play-thinking = { play-rival } gondolkodik…
play-aim =
    { $finish ->
       *[goal] Az győz, aki előbb nyer el { $goal } magot.
        [last-seed] Az utolsó magig játszunk. Az győz, akinek több magja lesz.
    }
play-sowing =
    { $who ->
       *[you] { $seeds } magot vetsz
        [computer] { play-rival } { $seeds } magot vet
        [south] Dél { $seeds } magot vet
        [north] Észak { $seeds } magot vet
    } { play-told.from }ből.
play-told =
    { $who ->
       *[you] { $seeds } magot vetettél
        [computer] { play-rival } { $seeds } magot vetett
        [south] Dél { $seeds } magot vetett
        [north] Észak { $seeds } magot vetett
    } { play-told.from }ből { play-told.to }ig{ $captured ->
        [0] .
       *[other] , és { $who ->
            [you] elnyertél
           *[other] elnyert
        } { $captured } magot.
    }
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
    .to =
        { $to ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $to }
        } mező
play-you-captured = Elnyertél { $captured } magot.
play-undone = Visszavontuk a lépést.
play-stuck = A gép nem tudott lépést választani. Próbáld újra, vagy játsszatok ketten!

## Gombok és az oldalsáv

play-undo = Vissza
# .house is a house with its article. Endings go on “mező”, so they never change.
play-hint = Tipp
    .house =
        { $letter ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $letter }
        } mező
play-do-new = Új játék
play-do-again = Még egy játék
play-stop = Számoljuk össze
play-decline = Játsszunk még
play-count-rows = Számoljunk!
play-do-review = Nézzük át
play-do-watch = A játék visszanézése
play-pace = Sebesség
play-pace-slow = Lassú
play-pace-steady = Közepes
play-pace-quick = Gyors
play-pace-instant = Azonnal
play-moves = Lépések
play-no-moves = Még nem volt lépés.
play-listed =
    { $who ->
       *[you] Te
        [computer] { play-rival }
        [south] Dél
        [north] Észak
    }: { $from }{ $captured ->
        [0] {""}
       *[other] , { $captured } elnyert mag
    }

## Tippek

play-hinting = Keresek egy jó lépést…
play-no-hint = Most nem sikerült tippet adni.
play-hint-wins = Próbáld { play-hint.house }t! Megnyered vele a játékot.
play-hint-draws = Próbáld { play-hint.house }t! Ezzel biztos a döntetlen.
play-hint-loses = Bármit lépsz, vége a játéknak, és az ellenfél győz. Fejezd be { play-hint.house }vel!
play-hint-endangered = Próbáld { play-hint.house }t! Utána az ellenfél győzhet, de ezt más lépés sem védi ki.
play-hint-captures = Próbáld { play-hint.house }t! Elnyersz vele { $seeds } magot.
play-hint-only = Csak { play-hint.house }ből tudsz lépni.
play-hint-prepares = Próbáld { play-hint.house }t! Bármit lép az ellenfél, utána elnyerhetsz legalább { $seeds } magot.
play-hint-holds = Próbáld { play-hint.house }t! Így játékban maradsz. Van lépés, amely után az ellenfél győzhet.
play-hint-safe = Próbáld { play-hint.house }t! Így most nem veszítesz magot. Más lépéssel { $seeds } is elveszhet.
play-hint-safer = Próbáld { play-hint.house }t! Így { $seeds } magot veszíthetsz, de van, amivel még többet.
play-hint-quiet = Próbáld { play-hint.house }t! Most nincs veszély, és a magjaid később is jó helyen lesznek.
play-hint-later = Próbáld { play-hint.house }t! Így { $seeds } magot veszíthetsz, de később ezzel jársz a legjobban.

## Számolj velem

play-counting = Számolj velem!
play-counting-means = Mondd meg előre, hová érkezel, vagy mennyi lesz a pontszámod!
play-ask-landing =
    { $seeds ->
        [one] Hová érkezik ez a mag? Válaszd ki a mezőt!
       *[other] { $seeds } mag. Hová érkezik az utolsó? Válaszd ki a mezőt!
    }
play-ask-elsewhere = Innen indulnak a magok. Hová érkezik az utolsó?
play-ask-score = { $from } pontod volt. Elnyersz még { $won } magot. Hány pontod lesz?
play-score-right = Igen! { $from } + { $won } = { $score }.
play-score-wrong = Nem { $given }. Lépegess a pontsávon: { $from } + { $won } = { $score }.
play-score-counts-houses = A magokat számold, ne a mezőket: { $from } + { $won } = { $score }.
play-score-swaps-tens-and-ones = Elöl állnak a tízesek, utánuk az egyesek: { $score }, nem { $given }.

## A játék vége

play-offer = Megálljunk itt?
play-offer-why = Mindketten 20 lépést tettetek elnyerés nélkül. Ha megállunk, mindenki megkapja a saját sorát.
play-over = Vége a játéknak.
play-winner =
    { $who ->
       *[you] Győztél!
        [computer] { play-rival } győzött. Szép játék volt!
        [south] Dél győzött!
        [north] Észak győzött!
        [draw] Döntetlen!
    }
play-ending-majority =
    { $who ->
       *[you] Elnyerted
        [computer] { play-rival } elnyerte
        [south] Dél elnyerte
        [north] Észak elnyerte
    } a magok több mint felét.
play-ending-target =
    { $who ->
       *[you] Összegyűjtöttél
        [computer] { play-rival } összegyűjtött
        [south] Dél összegyűjtött
        [north] Észak összegyűjtött
        [draw] Mindkét játékos összegyűjtött
    } { $goal } magot.
play-ending-no-seeds =
    { $who ->
       *[you] A te sorodban
        [computer] { play-rival } sorában
        [south] Dél sorában
        [north] Észak sorában
    } nem maradt mag.
play-ending-cannot-feed =
    { $who ->
       *[you] Nem tudod
        [computer] { play-rival } nem tudja
        [south] Dél nem tudja
        [north] Észak nem tudja
    } megetetni az üres sort: egy mag sem ér át.
play-ending-repetition = Ugyanaz az állás másodszor is előjött.
play-ending-agreement = Közösen úgy döntöttetek, hogy megálltok.
play-ending-captured =
    A tarolás az egész sort elvitte. { $why ->
       *[no-seeds] { play-ending-no-seeds }
        [majority] { play-ending-majority }
        [target] { play-ending-target }
    }
play-ending-spared =
    A tarolás nem nyert el semmit. { $why ->
       *[cannot-feed] { play-ending-cannot-feed }
        [repetition] { play-ending-repetition }
    }
play-sum =
    { $who ->
       *[you] Te
        [computer] { play-rival }
        [south] Dél
        [north] Észak
    }: { $row ->
        [0] { $score }
       *[other] { $store } + { $row } = { $score }
    }.

## Visszatekintés

play-review = Fontos pillanatok
play-review-coming = Átnézem a játékot…
play-review-none = Ebben a játékban nem volt nagy lehetőség. Játssz még egyet!
play-review-failed = A gép nem tudta átnézni a játékot. Töltsd be újra az oldalt!
play-moment = { $number }. lépés.
play-moment-next = Következő pillanat
play-moment-missed =
    Itt { $who ->
       *[you] { play-hint.house }ből vetettél
        [south] Dél { play-hint.house }ből vetett
        [north] Észak { play-hint.house }ből vetett
    }. Találsz jobb lépést?
play-moment-found =
    Itt { $who ->
       *[you] nagyon jót léptél
        [south] Dél nagyon jót lépett
        [north] Észak nagyon jót lépett
    }. Megtalálod újra?

## Visszanézés és linkek

play-replay-at = Lépés: { $at } / { $of }
play-replay-first = Az elejére
play-replay-back = Egy lépés vissza
play-replay-roll = Lejátszás
play-replay-pause = Szünet
play-replay-forward = Egy lépés előre
play-replay-last = A végére
play-do-take-over = Innen folytatom
play-do-own = Vissza a játékomhoz
play-share = A játék megosztása
play-share-link = Link ezekhez a lépésekhez
play-set-aside = Az előző játékod megmaradt.
play-do-earlier = Vissza az előző játékomhoz
play-counting-for-two = Ha ketten játszotok, a válaszokat nem mentjük el.
play-saved-unreadable = A mentett játékot nem sikerült beolvasni. Megőriztük, és itt egy új.
play-link-broken = Ez a link nem nyílik meg.
play-link-newer = Az oldal egy újabb változata készítette.
play-link-no-game = Nincs benne játék.
play-link-cut = Levágták a végét. Kérd el a teljes linket!
play-link-doubt = Ebben a linkben nincs lépés, talán levágták a végét. Ha nem ezt a játékot vártad, kérd el a teljes linket!
play-link-length = Levágták a végét, vagy átírták: { $expected } lépésnek kellene benne lennie, de { $found } van.
play-link-option = „{ $name }” értéke nem lehet „{ $found }”.
play-link-position-field-count = Az álláshoz tizenkét mező, két nyerőmező, majd S vagy N betű kell.
play-link-position-not-a-count = Az állásban az egyik mező vagy nyerőmező nem egész szám.
play-link-position-not-a-side = Az állás végén S vagy N betűnek kell állnia.
play-link-position-no-seeds = Az állásban nincs mag.
play-link-position-too-many-seeds = Az állásban több mint 48 mag van.
play-link-not-a-house = { $number }. lépés: „{ $letter }”. Nincs ilyen betűjelű mező.
play-link-not-your-house = { $number }. lépés: { $letter }. Ez az ellenfél mezője.
play-link-empty-house = { $number }. lépés: { $letter }. Ez a mező akkor üres.
play-link-must-feed = { $number }. lépés: { $letter }. Ez nem eteti meg az üres sort.
play-link-game-over = { $number }. lépés: addigra már véget ért a játék.
