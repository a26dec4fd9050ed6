board-name = Plateau d’awalé
board-name-arrows = Plateau d’awalé, avec des flèches. Elles suivent une rangée de A à F, puis l’autre de a à f.
board-to-count = Après chaque case viennent ses graines, une par une.
board-house =
    { $owner ->
       *[you] Ta case { $letter }
        [them] Case adverse { $letter }
        [south] Case { $letter } de Sud
        [north] Case { $letter } de Nord
    }
board-store =
    { $owner ->
       *[you] Ton grenier
        [them] Grenier adverse
        [south] Grenier de Sud
        [north] Grenier de Nord
    }
board-seeds =
    { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
board-seed = graine
board-starred = avec une étoile
board-ringed = entourée
board-covered = cachée
board-lifted = case de départ
board-hop = saut { $hop }
board-tag = marquée { $tag }
board-hand = Dans la main
board-track = La piste des scores, sur { $score }
