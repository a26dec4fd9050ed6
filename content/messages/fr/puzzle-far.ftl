## Les défis qui regardent en avant ou en arrière : win, trap, before et review.

puzzle-ask-before = Ta dernière graine est tombée à l’étoile. Quelle case as-tu semée ?
puzzle-ask-trap = Tends un piège pour capturer au coup suivant.
puzzle-ask-win =
    { $moves ->
        [1] Atteins { $target } avec ce coup.
       *[other] Atteins { $target } en { $moves } coups. Quelle case d’abord ?
    }
puzzle-think-before = Une case semée est vide. Les graines ont-elles pu passer par une case vide ?
puzzle-think-trap = Peux-tu viser deux cases à la fois, ou une case qui ne peut pas s’échapper ?
puzzle-think-win = Combien de graines te manque-t-il ? Où peux-tu les trouver ?
puzzle-step-aim = Prépare-toi à tomber dans la case { $house } au coup suivant.
puzzle-step-back = Recule depuis l’étoile, une graine par case, jusqu’à une case vide.
puzzle-right-before =
    { $seeds ->
        [one] Oui ! Avant le coup, la case { $house } avait { $seeds } graine.
       *[other] Oui ! Avant le coup, la case { $house } avait { $seeds } graines.
    }
puzzle-right-trap = Oui ! L’adversaire ne peut pas s’échapper. Referme le piège.
puzzle-right-on-the-way = Oui ! Plus rien ne peut t’arrêter. Continue.
puzzle-short-win = Ton score est alors de { $score }. Ce n’est pas assez pour gagner.
puzzle-escapes-trap = L’adversaire sème la case { $house } et s’échappe. Tu n’as rien à capturer.
puzzle-escapes-win = L’adversaire sème la case { $house } et peut t’empêcher de gagner à temps.
puzzle-differs = Semer la case { $from } laisserait une graine dans la case { $house }, avant l’étoile. Mais elle est vide.
puzzle-rewind = Remettons les graines, puis semons à nouveau.
puzzle-refused-far = Cette case est à l’adversaire. Choisis-en une dans ton camp.
puzzle-refused-full = Cette case a encore des graines. Celle que tu as semée est vide.
