staircases-title = Les escaliers
staircases-task = Fais des escaliers : 1, puis 2, puis 3… Trouve-les tous.
staircases-cue = Chaque case est une marche.
staircases-steps =
    { $steps ->
        [one] 1 marche
       *[other] { $steps } marches
    }
staircases-name = { staircases-steps }, { board-seeds }
staircases-made = { staircases-steps } : { board-seeds } !
staircases-untouched = Mets 1 graine dans une case : c’est le plus petit escalier.
staircases-stray = On monte ainsi : 1, 2, 3… La case entourée doit en avoir { $needs }.
staircases-hint =
    { $steps ->
        [one] Le plus petit escalier n’a qu’une graine.
       *[other] Essaie { $steps } marches. La plus haute a { $steps } graines.
    }
staircases-done = Passe d’un nombre au suivant. De combien grandit-il ?
staircases-twin-task = Les graines dorées sont un autre escalier. Fais un rectangle !
staircases-twin-cue = Il en faut autant partout.
staircases-twin-left = Place toutes les graines dorées. Il en reste { $left }.
staircases-twin-uneven = Les cases entourées ne sont pas égales. Bouge une graine.
staircases-twin-made = { $steps } de large, { $tall } de haut : { $seeds } graines !
staircases-twin-hint = Choisis { $steps } marches. Remplis chaque case jusqu’à { $tall }.
staircases-twin-done = La hauteur dépasse la largeur de 1. Quelle forme a le doré ?
staircases-figure =
    { $twin ->
        [none] Un escalier de { $steps } marches
        [above] Un escalier de { $steps } marches, et au-dessus un escalier doré à l’envers
       *[fitted] Deux escaliers de { $steps } marches, emboîtés en rectangle
    }
staircases-why = Pourquoi deux escaliers font-ils toujours un rectangle ?
staircases-up-down = L’un grandit, l’autre diminue
staircases-up-down-reply = Oui ! 1 de plus et 1 de moins : la hauteur ne change pas.
staircases-luck = C’est un hasard, pour les petits
staircases-luck-reply = Voici { $steps } marches, et c’est encore vrai. Il y a sûrement une raison.
staircases-same = Les marches sont toutes égales
staircases-same-reply = Les marches ont 1, 2, 3… Elles ne sont égales qu’avec le doré dessus.
staircases-think = Va de gauche à droite. Que deviennent les graines dorées ?
staircases-first = D’abord 1 et { $steps } dorées. Puis 2 et { $fewer } dorées. Qu’est-ce qui ne change pas ?
staircases-up = Voici un escalier. Chaque marche a 1 graine de plus.
staircases-down = Son jumeau est à l’envers. Chaque marche dorée a 1 graine de moins.
staircases-level = 1 de plus et 1 de moins, rien ne change. Les { $steps } ont donc { $tall } graines.
staircases-half = Deux escaliers ont { $both } graines. Un seul en a donc la moitié : { $seeds }.
staircases-big = Et { $steps } marches, sans compter ! { $steps } fois { $tall } font { $both }, et la moitié est { $seeds }.
