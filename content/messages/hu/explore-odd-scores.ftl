odd-scores-title = Páratlan pontszámok
odd-scores-task = Ossz el { $seeds } magot! Lehet egy páros és egy páratlan pontszám?
odd-scores-cue = Koppints egy nyerőmezőre!
odd-scores-store =
    { $side ->
        [0] Bal oldali nyerőmező, a pontszám { $seeds }
       *[1] Jobb oldali nyerőmező, a pontszám { $seeds }
    }
odd-scores-handful =
    { $side ->
        [0] { $seeds } balra
       *[1] { $seeds } jobbra
    }
odd-scores-none-left = A másik nyerőmező üres.
odd-scores-made =
    { $odds ->
        [0] { $left } és { $right }: mindkettő páros.
        [2] { $left } és { $right }: mindkettő páratlan.
       *[1] { $left } és { $right }: az egyik páros, a másik páratlan!
    }
odd-scores-shelf =
    { $odds ->
        [0] Párosak
        [2] Páratlanok
       *[1] Vegyesek
    }
odd-scores-hint = Legyen az egyikben { $score } mag! Mennyi van a másikban?
odd-scores-done = Két páros vagy két páratlan. Egy sor üres marad!
odd-scores-lost-task = Egy mag elgurult! Ossz el { $seeds } magot! Mi változik?
odd-scores-lost-done = Most mindig az egyik páros, a másik páratlan!
odd-scores-why = { $seeds } magból miért nem lesz egy páros és egy páratlan?
odd-scores-pairs = Minden magnak van párja
odd-scores-pairs-reply = Igen! Ha egy mag egyedül van, a párja is megvan valahol.
odd-scores-tried = Kerestük, de nem találtuk
odd-scores-tried-reply = A keresés jó kezdet. De miért ne sikerülhetne legközelebb?
odd-scores-players = Két játékos van
odd-scores-players-reply = { $seeds } magon is ketten osztoztak, mégis lett páros és páratlan.
odd-scores-think = Rakj párokba { $seeds } magot, aztán { $fewer } magot! Mi a különbség?
odd-scores-first = Nézd a két arany magot! Mit alkotnak együtt?
odd-scores-all-pairs = A játék végén minden mag nyerőmezőbe kerül. { $seeds } mag éppen { $pairs } pár, egy sem marad ki.
odd-scores-whole = A páros pontszám csupa egész pár. Így csupa egész pár marad, tehát a másik is páros.
odd-scores-split = A páratlan pontszámhoz szét kell szedni egy párt. A másik mag is egyedül marad, tehát a másik pontszám is páratlan.
odd-scores-spare = És { $seeds } maggal? Egy magnak sehol sincs párja. Ezért csak az egyik pontszám páratlan.
odd-scores-proved = { $seeds } maggal mindig két páros vagy két páratlan lesz. Nem kell mindet kipróbálni. Ez a bizonyítás!
