worth-name =
    { $worth ->
        [100] Százasok
        [10] Tízesek
       *[1] Egyesek
    }
worth-house = { worth-name }, { board-seeds }
worth-house-below = { worth-name } lent, { board-seeds }
worth-pack =
    { $worth ->
        [10] 10 tízes beváltása 1 százasra
       *[1] 10 egyes beváltása 1 tízesre
    }
worth-unpack =
    { $worth ->
        [10] 1 százas felváltása 10 tízesre
       *[1] 1 tízes felváltása 10 egyesre
    }
worth-cue-pack = A nyíl tíz magot bevált egyre.
worth-cue-unpack = A nyíl egy magot felvált tízre.
worth-cue-join = Koppints az alsó mezőkre!
worth-cue-join-swap = Koppints az alsó mezőkre! A nyíl bevált.
worth-cue-take = Fent koppintva elveszel, lent visszateszel.
worth-cue-take-swap = Fent koppintva elveszel. A nyíl felvált.
worth-needs-ten = A beváltáshoz tíz mag kell. Itt { $seeds } van.
worth-none-to-unpack =
    { $lacks ->
        [tens] Nincs tízes. Előbb válts fel egy százast!
       *[other] Itt nincs mit felváltani.
    }
worth-swap-back = Ezeket már beváltottad. A nyíllal visszaválthatod őket.
worth-run-out = Ez a mező üres. A nyíl felvált egy magot a szomszédból.
worth-empty = Ez a mező üres.
worth-other-full = A másik mezőbe nem fér több.
column-figure = { $sum }, egymás alá írva
column-carry = above
worth-count =
    { $worth ->
        [100] { worth-hundreds }
        [10] { worth-tens }
       *[1] { worth-ones }
    }
worth-hundreds = { $seeds } százas
worth-tens = { $seeds } tízes
worth-ones = { $seeds } egyes
worth-of-house =
    { $seeds ->
        [0] Ez a mező üres, ezért a számjegye 0.
       *[other] { worth-count } értéke { $part }.
    }
worth-which-number = Melyik számot mutatják a magok?
worth-think = Melyik mezőben mennyit ér egy mag?
column-step = { worth-name }: { $sentence }.
column-in-seeds = Így néz ki magokkal. Figyeld a megjelölt mezőket!
column-backwards = Az egyesekkel kezdted? Azokat írd a végére!
column-whole-answer = Ez már a végeredmény! Most csak ezt az oszlopot írd be!
