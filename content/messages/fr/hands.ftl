hands-name = Des graines à manipuler
hands-heap = Tas
hands-house = Case { $number }
hands-frame = Boîte
hands-cover = Cache : { $name }
hands-back = En enlever { $bundle }. { $name }
hands-back-all = Tout enlever. { $name }
hands-cue = Touche pour ajouter, et − pour enlever.
hands-cue-touch = Touche pour compter, et encore pour annuler.
hands-cue-cover = Touche pour cacher, et encore pour annuler.
hands-cue-take = Touche − pour enlever une graine.
hands-lifted = Choisis maintenant où la mettre.
hands-untouched = Sers-toi d’abord des graines. Vérifie ensuite.
hands-none-back = Ici, on ne peut plus rien enlever.
hands-run-out =
    { $left ->
        [0] Le tas est vide.
       *[other] Il en reste moins de { $bundle } dans le tas.
    }
hands-full = C’est plein.
hands-extra = Celle qui est entourée est en trop.
hands-uncovered = Cache la case entourée.
hands-too-few =
    { $seeds ->
        [0] Celle qui est entourée est encore vide.
       *[other] Là où c’est entouré, il n’y en a que { $seeds }. Il en manque.
    }
hands-too-many = Là où c’est entouré, il y en a { $seeds }. C’est trop : enlèves-en.
hands-done = Oui, c’est ça !
hands-look = Regarde ce qui est entouré. Rien ? Alors vérifie.
hands-shown = Voilà comment faire. À toi maintenant.
hands-in-all = Combien de graines y a-t-il en tout ?
hands-answer = Ça fait { $answer }.
hands-together = Ce n’est pas { $given }. Comptons ensemble.
hands-think = Regarde ce que tu as fait. Que peux-tu compter ?
hands-first = Commence par { $count }. Faut-il continuer ?
hands-only-gold = Ça, c’est le total. Compte seulement les graines dorées.
slip-misses-seed = La graine entourée n’est pas encore comptée.
slip-unequal-shares = Une case en a { $most }, une autre { $fewest }. Il en faut autant partout.
slip-leaves-too-many = Il en reste assez dans le tas pour continuer.
