ask-answer-landing =
    { $side ->
        [south] { $house } mező, az alsó sorban
       *[north] { $house } mező, a felső sorban
    }
ask-answer-captured =
    { $links ->
        [1] { $captured } mag
       *[other] { $sum } = { $captured } mag
    }
ask-answer-best =
    { $count ->
        [1] { $houses } mező: { $captured } magot nyer el
       *[other] { $houses } mező: mindegyik { $captured } magot nyer el
    }
ask-answer-win =
    { $count ->
        [1] Az első lépés: { $houses } mező
       *[other] Az első lépés ezek bármelyike: { $houses }
    }

ask-no-seeds = Az alsó sorban nincs elvethető mag.
ask-already-won = Az egyik nyerőmezőben a magok több mint fele van, így a játék véget ért.
ask-cannot-feed = Egyik lépés sem eteti meg az üres sort, így a játék véget ért.
ask-no-house = Még nincs kiválasztva, melyik mezőből induljon a vetés.
ask-miss-own-side = Az utolsó mag az alsó sorba érkezik, így nincs elnyerés.
ask-miss-too-few = Az utolsó mag üres mezőbe érkezik, így nincs elnyerés.
ask-miss-too-many = Az utolsó maggal háromnál több lesz a mezőben, így nincs elnyerés.
ask-miss-grand-slam = Ez a lépés az egész felső sort elvinné, a tarolás pedig semmit sem nyer.
ask-no-capture = Egyik lépés sem nyer el magot.
ask-only-grand-slam = Egyik lépés sem nyer el magot: a tarolás semmit sem ér.
ask-forced = Csak egy lépés lehetséges, így nincs miből választani.
ask-all-alike = Minden lépés ugyanannyit nyer el, így egyik sem rossz.
ask-not-whole = A győzelemhez teljes játék kell, { $all } maggal. Most { $seeds } mag van a táblán.
ask-wins-at-once = A játék egyetlen lépéssel megnyerhető.
ask-all-win = Minden lépés nyer, így egyik sem rossz.
ask-no-win = Egyik lépéssel sem biztos a győzelem két lépésben.

own-outside = Egész szám kell: legalább { $least }, legfeljebb { $most }.
own-part = Az ismert rész
own-whole = Az egész
own-no-part-left = A rész legyen kisebb az egésznél, különben nem hiányzik semmi.
own-start = Ennyi volt
own-taken = Ennyit veszünk el
own-too-few = Nincs annyi, hogy ennyit el lehessen venni.
own-doubled = Ennek a duplája
own-halved = Ennek a fele
own-odd = Páratlan számú magot nem lehet két egyenlő részre osztani.
own-first = Az első szám
own-added = Ennyit adunk hozzá
own-past-twenty = Az összeg húsznál több, így nem fér el két tízes keretben.
own-number = A szám
own-upper = A felső szám
own-lower = Az alsó szám
own-past-hundreds = Az összeg négyjegyű, az ezreseknek pedig nincs mezőjük.
own-groups = A csoportok száma
own-each = Ennyi van egy csoportban
own-divided = Az osztandó
own-divisor = Az osztó
own-too-few-rows = A hányados legyen legalább 2, hogy legyenek megszámlálható sorok.
own-too-many-rows = A hányados legfeljebb 10 lehet. Válasszon kisebb osztandót vagy nagyobb osztót.
own-numerator = Ennyi részt veszünk
own-denominator = Ennyi egyenlő rész van
own-not-a-part = Kevesebb részt kell venni, mint ahány összesen van.
own-uneven = Az egészet nem lehet { $parts } egyenlő részre osztani.
