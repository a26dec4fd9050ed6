worth-name =
    { $worth ->
        [100] Centaines
        [10] Dizaines
       *[1] Unités
    }
worth-house = { worth-name }, { board-seeds }
worth-house-below = { worth-name } du bas, { board-seeds }
worth-pack =
    { $worth ->
        [10] Échanger 10 dizaines contre 1 centaine
       *[1] Échanger 10 unités contre 1 dizaine
    }
worth-unpack =
    { $worth ->
        [10] Casser 1 centaine en 10 dizaines
       *[1] Casser 1 dizaine en 10 unités
    }
worth-cue-pack = La flèche échange dix graines contre une.
worth-cue-unpack = La flèche échange une graine contre dix.
worth-cue-join = Touche une case du bas pour l’ajouter.
worth-cue-join-swap = Touche en bas pour réunir, la flèche pour échanger.
worth-cue-take = Touche en haut pour enlever, en bas pour remettre.
worth-cue-take-swap = Touche en haut pour enlever, la flèche pour casser.
worth-needs-ten = Il faut dix graines pour un échange. Cette case en a { $seeds }.
worth-none-to-unpack =
    { $lacks ->
        [tens] Il n’y a pas de dizaine. Casse d’abord une centaine.
       *[other] Il n’y a rien à casser ici.
    }
worth-swap-back = Ces graines ont été échangées. Touche la flèche pour annuler.
worth-run-out = Cette case est vide. La flèche casse une graine de la case voisine.
worth-empty = Cette case est vide.
worth-other-full = Il n’y a plus de place dans l’autre case.
column-figure = { $sum }, posé en colonnes
column-carry = above
worth-count =
    { $worth ->
        [100] { worth-hundreds }
        [10] { worth-tens }
       *[1] { worth-ones }
    }
worth-hundreds =
    { $seeds ->
        [one] { $seeds } centaine
       *[other] { $seeds } centaines
    }
worth-tens =
    { $seeds ->
        [one] { $seeds } dizaine
       *[other] { $seeds } dizaines
    }
worth-ones =
    { $seeds ->
        [one] { $seeds } unité
       *[other] { $seeds } unités
    }
worth-of-house =
    { $seeds ->
        [0] Cette case est vide : son chiffre est 0.
       *[other] { worth-count }, ça fait { $part }.
    }
worth-which-number = Quel nombre font ces graines ?
worth-think = Combien vaut une graine dans chaque case ?
column-step = { worth-name } : { $sentence }.
column-in-seeds = Voici les graines. Regarde les cases entourées.
column-backwards = Tu as tapé les unités d’abord ? Tape-les à la fin.
column-whole-answer = C’est tout le résultat ! Donne seulement cette colonne.
