puzzle-ask-review = Keress egy erős lépést!
puzzle-think-review = Mit nyerhetsz el? És utána mit nyerhet el az ellenfél?
puzzle-right-review =
    { $captured ->
        [0] Igen! Ez erős lépés.
       *[other] Igen! Erős lépés: { $captured } magot nyersz el vele.
    }
puzzle-short-review = Így is léphetsz, de van erősebb lépés.
puzzle-right-win = Igen! Győztél, { $score } pontod van.
puzzle-ends-game = Ezzel a lépéssel túl korán véget ér a játék.
