board-name = Aweletábla
board-name-arrows = Aweletábla nyilakkal. Az egyik soron A-tól F-ig, a másikon a-tól f-ig vezetnek.
board-to-count = Minden mező után egyenként következnek a magjai.
board-house =
    { $owner ->
       *[you] A te { board-house.letter } meződ
        [them] Az ellenfél { board-house.letter } mezője
        [south] Dél { board-house.letter } mezője
        [north] Észak { board-house.letter } mezője
    }
    .letter =
        { $letter ->
            [a] „a”
            [e] „e”
           *[other] { $letter }
        }
board-store =
    { $owner ->
       *[you] A te nyerőmeződ
        [them] Az ellenfél nyerőmezője
        [south] Dél nyerőmezője
        [north] Észak nyerőmezője
    }
board-seeds = { $seeds } mag
board-seed = mag
board-starred = csillagos
board-ringed = bekarikázva
board-covered = letakarva
board-lifted = kiinduló mező
board-hop = { $hop }. ugrás
board-tag = jele: { $tag }
board-hand = A kézben
board-track = Pontsáv, a pontszám { $score }
