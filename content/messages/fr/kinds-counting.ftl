counting-think = Touche chaque graine une fois. Dis un nombre pour chaque graine.
count-house-prompt = Combien de graines y a-t-il dans la case à l’étoile ?
count-house-close-up = La case à l’étoile, en plus grand
count-house-total =
    { $seeds ->
        [one] Cette case a 1 graine.
       *[other] Cette case a { $seeds } graines.
    }
count-house-first =
    { $first ->
        [1] La graine dorée, ça fait 1. Y en a-t-il d’autres ?
       *[other] La ligne dorée, ça fait { $first }. Continue à compter.
    }
count-row-prompt = Combien de graines y a-t-il dans toute ta rangée ?
count-row-total = Ta rangée a { $seeds } graines.
count-row-think = Par où commencer ? Suis ta rangée, case après case.
count-row-first = En doré, ça fait { $first }. Continue dans la case suivante.
match-numeral-prompt =
    { $seeds ->
        [one] Touche la case qui a 1 graine.
       *[other] Touche la case qui a { $seeds } graines.
    }
match-numeral-found = Cette case en a exactement { $seeds }.
match-numeral-other = Cette case en a { $held }. Cherche celle qui en a { $seeds }.
match-numeral-first = C’est une des deux cases entourées. Compte les deux.
set-up-prompt =
    { $short ->
        [one] Il faut 4 graines par case. Touche la case où il en manque.
       *[other] Il faut 4 graines par case. Touche celles où il en manque.
    }
set-up-picture = Une flèche montre une case de 2 : il en manque pour faire 4
set-up-ready = Chaque case a ses 4 graines. Le plateau est prêt !
set-up-short = La case à l’étoile en a seulement { $held }. Il en manque.
set-up-full = La case à l’étoile en a déjà { $held }. Elle est prête.
set-up-think = Quatre graines forment un carré. Où le carré n’est-il pas complet ?
set-up-shown = Une étoile montre chaque case qui a moins de 4 graines.
touch-prompt = Touche chaque graine, et compte.
touch-done = Tu as compté toutes les graines.
touch-how-many = Alors, combien y a-t-il de graines ?
lay-out-prompt = Prépare chaque case comme la première.
lay-out-done = Chaque case a 4 graines. C’est prêt !
