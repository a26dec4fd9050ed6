one-more-prompt = Még egy mag kerül a csillagos mezőbe. Hány lesz benne?
one-more-dropped = { $before } mag meg még egy, az összesen { $seeds }.
one-more-together = Nem egészen. Tegyük bele a magot, és számoljunk!
one-more-think = Hány mag van most a mezőben? Melyik szám jön utána?
one-more-first = A mezőben { $before } mag van. Melyik szám jön { $before } után?
is-captured-prompt = A csillagtól vetsz. Lesz elnyerés?
is-captured-won = Igen! { $before } + 1 = { $seeds } a túloldalon, ezért { $seeds } magot nyersz el.
is-captured-think = Hová érkezik az utolsó mag? A túloldalra? Kettő vagy három lesz ott?
is-captured-first =
    { $side ->
        [south] Az utolsó mag a bekarikázott mezőbe érkezik. Kinek az oldalán van ez?
       *[north] Az utolsó mag a bekarikázott mezőbe érkezik, a túloldalra. Mennyi { $before } + 1?
    }
add-one-prompt = Tegyél még egy magot a mezőbe!
add-one-only = Eggyel több: ez csak egy arany mag.
add-one-think = Hány új mag kell, hogy eggyel több legyen?
add-one-how-many = Hány mag van most a mezőben?
