## A lecke játéka. A $name az állat neve.

game-ask =
    { $goal ->
        [take] Te jössz. Válassz egy mezőt!
        [star] Te jössz. Célozz csillagra!
       *[capture] Te jössz. Ha lehet, nyerj magot!
    }
game-rival-turn = { $name } jön.
game-to-go = Még { $left } kell a zászlóig.
game-you-get = A tiéd: { $won }
game-rival-gets = { $name } kapja: { $won }
game-missed = Most nem sikerült.
game-hint = Próbáld a bekarikázottat!
game-empty = Ez a mező üres.
game-over =
    { $winner ->
        [south] Győztél! Szép játék volt!
        [north] Most { $name } győzött. Még egyet?
       *[draw] Döntetlen! Játszunk még?
    }
game-scores = Te: { $south }. { $name }: { $north }.
game-turns = Hátralévő lépések: { $left }
