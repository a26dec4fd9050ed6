head-tab = Direction
head-print = Imprimer cette page
head-no-check = Cette page montre combien d’élèves étaient dans chaque module à chaque test de niveau. La classe n’en a pas encore passé.
head-give-check = Faire passer le test
head-dates =
    { $count ->
        [one] un test de niveau, le { $first }
       *[other] { $count } tests de niveau, du { $first } au { $last }
    }
head-chart = Élèves par module, à chaque test
head-unchecked = Sans test
head-can = Ce que les élèves savent faire
head-can-count = Savent calculer jusqu’à 10 : { $counts }.
head-can-add = Savent additionner jusqu’à 20 : { $counts }.
head-can-tens = Savent calculer avec les dizaines : { $counts }.
head-can-multiply = Savent multiplier et partager : { $counts }.
head-count-of = { $count } sur { $all }
head-then = { $before }, puis { $after }
head-all-of = { $counts }, sur { $all }
head-moved = Qui a progressé
head-one-check = Un seul test montre d’où part la classe. Le suivant montrera qui a progressé.
head-moved-up =
    { $count ->
        [one] { $count } élève a avancé d’un module ou plus.
       *[other] { $count } élèves ont avancé d’un module ou plus.
    }
head-moved-top =
    { $count ->
        [one] { $count } élève avait déjà tout réussi, et réussit toujours.
       *[other] { $count } élèves avaient déjà tout réussi, et réussissent toujours.
    }
head-moved-same =
    { $count ->
        [one] { $count } élève est dans le même module.
       *[other] { $count } élèves sont dans le même module.
    }
head-moved-down =
    { $count ->
        [one] { $count } élève a un résultat plus bas qu’au début.
       *[other] { $count } élèves ont un résultat plus bas qu’au début.
    }
head-moved-unknown =
    { $count ->
        [one] { $count } élève n’a pas passé deux tests : on ne sait pas.
       *[other] { $count } élèves n’ont pas passé deux tests : on ne sait pas.
    }
head-names-same = Toujours dans le même module ({ $count })
head-names-down = Plus bas qu’au début ({ $count })
head-our-own = Ce test de niveau est le nôtre, celui des Leçons d’awalé, et pose deux questions par module. Ce n’est pas une épreuve validée : une seule erreur peut changer un résultat, et il ne dit pas d’où vient un progrès.
head-compared = Le premier résultat de chaque élève est comparé à son dernier. On peut beaucoup apprendre sans changer de module.
head-missed = Les élèves sans test étaient absents, ou pas encore dans la classe.
head-leavers =
    { $count ->
        [one] Les chiffres ne comptent pas l’élève qui a quitté la classe.
       *[other] Les chiffres ne comptent pas les { $count } élèves qui ont quitté la classe.
    }
head-left-out =
    { $count ->
        [one] Faute de place, le deuxième test n’est pas montré.
       *[other] Faute de place, les { $count } tests qui suivent le premier ne sont pas montrés.
    }

family-tab = Familles
family-place = Élève { $number } sur { $all }
family-next = Suivant
family-send = Envoyer
family-copy = Copier le texte
family-copied = Texte copié.
family-not-copied = Le texte est sélectionné. Copiez-le vous-même.
family-print-all =
    { $pages ->
        [one] Tout imprimer (une page)
       *[other] Tout imprimer ({ $pages } pages)
    }
family-print-one = Imprimer celui-ci
family-starting = Nous sommes heureux d’avoir votre enfant en classe. Jouer un peu avec vous l’aidera beaucoup.
family-learning = Votre enfant apprend à calculer avec un jeu de graines. Vos encouragements l’aident.
family-working = Votre enfant travaille sur « { $unit } ». Vos encouragements l’aident.
family-moved-up = Bonne nouvelle : votre enfant a progressé, et travaille maintenant sur « { $unit } ».
family-ready = Votre enfant peut aborder « { $unit } ». Vos encouragements l’aident.
family-moved-up-ready = Bonne nouvelle : votre enfant a progressé, et peut aborder « { $unit } ».
family-beyond = Bonne nouvelle : votre enfant peut aborder nos exercices les plus difficiles.
family-can = Votre enfant sait maintenant
family-with-help = Avec un peu d’aide, votre enfant sait
family-ahead = Son prochain objectif
family-at-level = { $words } (niveau { $level })
family-example = { $words }, par exemple { $example }
family-game = À jouer à la maison : { $game }
family-passed-count = calculer jusqu’à 10
family-passed-add = additionner jusqu’à 20
family-passed-tens = calculer avec les dizaines
family-passed-multiply = multiplier et partager
family-can-counting = compter des objets
family-can-one-to-one = dire un nombre pour chaque graine
family-can-comparing = dire quel nombre est le plus grand
family-can-counting-on = compter à partir d’un nombre
family-can-number-bonds = décomposer un nombre en deux
family-can-taking-away = enlever et dire ce qui reste
family-can-one-more = dire combien fait un de plus
family-can-doubles-and-halves = trouver le double et la moitié
family-can-odd-and-even = distinguer pair et impair
family-can-adding-to-20 =
    { $level ->
       *[1] additionner jusqu’à 10
        [2] additionner en passant par dix
        [3] additionner trois nombres
    }
family-can-adding = additionner plusieurs nombres
family-can-story-problems = résoudre un petit problème
family-can-tens-and-ones = grouper en dizaines et unités
family-can-subtracting = trouver combien il manque
family-can-place-value = dire ce que vaut chaque chiffre
family-can-column-adding = poser une addition
family-can-column-subtracting = poser une soustraction
family-can-reasoning-with-data = comparer les barres d’un diagramme
family-can-equal-groups = compter des groupes égaux
family-can-times-tables =
    { $level ->
       *[1] multiplier par 2, 5 et 10
        [2] multiplier par 3 et 4
        [3] multiplier jusqu’à dix fois dix
    }
family-can-dividing =
    { $level ->
       *[1] partager en parts égales
        [2] partager en parts égales
        [3] diviser avec un reste
    }
family-can-fractions =
    { $level ->
       *[1] trouver la moitié
        [2] trouver le quart ou le tiers
        [3] trouver les trois quarts
    }
family-can-remainders = trouver le reste d’une division
family-can-patterns = continuer une suite de nombres
