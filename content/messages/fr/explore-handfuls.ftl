handfuls-title = Vise l’étoile
handfuls-far-task = Quelles poignées, jusqu’à { $all } graines, finissent sur l’étoile ?
handfuls-near-task = L’étoile a bougé. Quelles poignées y finissent ?
handfuls-cue = Choisis combien en semer.
handfuls-more = Ajouter { $seeds }
handfuls-fewer = Enlever { $seeds }
handfuls-other-house = Ta poignée est dans ta case de droite. Ajoute des graines là.
handfuls-too-few = Garde au moins 1 graine à semer.
handfuls-too-many = Le jeu n’a que { $all } graines.
handfuls-landed = La graine { $seeds } tombe sur l’étoile !
handfuls-missed = La graine { $seeds } rate l’étoile. De combien de sauts ?
handfuls-hint =
    { $laps ->
        [0] Compte les sauts de ta case jusqu’à l’étoile.
        [1] Fais un tour complet, puis va jusqu’à l’étoile.
       *[other] Fais { $laps } tours, puis va jusqu’à l’étoile.
    }
handfuls-far-done = Tu as les { $count } poignées ! Quel est l’écart entre elles ?
handfuls-near-done = Tu as les { $count } ! L’écart est-il le même qu’avant ?
handfuls-why = Il y a 12 cases. Alors pourquoi un écart de 11 entre les poignées ?
handfuls-skip = On saute la case de départ
handfuls-skip-reply = Oui ! Un tour prend donc 11 graines. Regarde.
handfuls-store = Une graine va au grenier
handfuls-store-reply = On ne sème pas au grenier. Quelle case n’a rien reçu ?
handfuls-star = On saute l’étoile en passant
handfuls-star-reply = L’étoile a reçu deux graines. Quelle case n’a rien ?
handfuls-think = Chaque case reçoit-elle une graine pendant un tour ?
handfuls-first = Voici un tour complet. Compte les cases qui ont une graine.
handfuls-lap = La case de départ ne reçoit rien. Chacune des autres reçoit une graine. Un tour prend donc 11 graines.
handfuls-again = La graine 12 saute la case vide. Elle tombe avec la graine 1, et tout recommence.
handfuls-same = La graine { $second } tombe donc avec la graine { $first }. Un tour ne passe qu’une fois par l’étoile : rien ne marche entre les deux.
handfuls-figure = En tours : { $sum }
handfuls-all = Chaque tour ajoute 11. La poignée suivante serait { $next }, mais le jeu n’a que { $all } graines. Tu les as toutes !
