laps-counted =
    { $seeds } graines font { $laps ->
        [one] 1 tour complet
       *[other] { $laps } tours complets
    }, et il en reste { $left }.
laps-rows = { $seeds } graines, rangées par lignes de 11
laps-lap = Tour { $lap }
laps-left = Reste
laps-think = Combien de graines faut-il pour un tour ? Combien de tours peux-tu faire ?
left-over-prompt = Tu sèmes { $seeds } graines. Combien en reste-t-il après les tours ?
left-over-look = Chaque ligne pleine est un tour de 11. Combien de graines sont en dehors ?
left-over-laps = Ça, c’est le nombre de tours complets. Combien de graines reste-t-il après ?
left-over-more-laps = Avec autant de graines, on ferait encore un tour de 11.
lap-landing-see = Pas tout à fait. Semons pour voir.
lap-landing-first =
    { $left ->
        [0] Ce sont des tours complets, sans reste. Où finit un tour ?
       *[other] Après les tours complets, le saut 1 est de nouveau juste à côté. Reste : { $left }.
    }
lap-landing-reasoned =
    { $left ->
        [0] Il ne reste rien. Un tour complet finit juste avant la case de départ.
        [one] Après les tours complets, il reste 1 graine. Elle tombe juste à côté.
       *[other] Après les tours complets, il reste { $left } graines. Compte donc { $left } sauts.
    }
bundle-laps-prompt = Voici { $seeds } graines. Enlève les tours de 11.
bundle-laps-done = Il n’en reste pas assez pour un autre tour.
bundle-laps-how-many = Combien de graines reste-t-il ?
