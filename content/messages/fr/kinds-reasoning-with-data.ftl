chart-tally = Les bâtons des graines que rapporte chaque coup : { $wins }
chart-strip = Les bâtons de chaque coup : { $marks }
chart-bars = Un diagramme des graines que rapporte chaque coup : { $wins }
chart-risks = Un diagramme. Graines capturées : { $wins }. Graines risquées : { $risks }
chart-move = Coup
chart-won = Graines capturées
chart-risked = Graines risquées
spot-threat-prompt = L’adversaire va jouer. Laquelle de tes cases peut-il capturer ?
spot-threat-found = Sa dernière graine tombe ici : { $before } + 1 = { $seeds }. Cette case est en danger.
spot-threat-safe = { $before } + 1 = { $seeds }. Ce n’est ni deux ni trois : cette case ne risque rien.
spot-threat-out-of-reach = { $before } + 1 = { $seeds }, mais aucun de ses coups ne capture ici.
spot-threat-think = Les cases de 1 ou 2 sont fragiles. Où peut tomber sa dernière graine ?
spot-threat-first = Pars de la case à l’étoile, et compte les sauts.
tally-move-prompt =
    { $level ->
        [3] Tu joues l’étoile. Combien de graines risques-tu au plus ?
       *[other] Combien de graines rapporte la case à l’étoile ?
    }
tally-move-think =
    { $level ->
        [3] Sème dans ta tête. Lesquelles de tes cases auront 1 ou 2 graines ?
       *[other] Où tombe la dernière graine ? Ça fait deux ou trois ?
    }
tally-move-first =
    { $level ->
        [3] Voici le plateau après ton coup. Essaie chaque case adverse.
       *[other] Chaque saut ajoute une graine. Recule depuis le dernier.
    }
tally-move-tallied =
    { $level ->
        [3] Ce coup en risque { $marks }. On trace un bâton par graine.
       *[other] Ce coup en rapporte { $marks }. On trace un bâton par graine.
    }
read-tally-prompt =
    { $level ->
        [1] Un bâton par graine capturée. Combien en rapporte { $one } ?
        [2] Combien de graines { $one } rapporte-t-il de plus que { $other } ?
       *[3] Additionne les graines notées pour { $one } et { $other }.
    }
read-tally-first =
    { $level ->
        [1] Voici le diagramme. Suis le haut de la barre { $one } jusqu’aux nombres.
       *[other] Voici le diagramme. { $one } rapporte { $a }. Lis maintenant { $other }.
    }
read-tally-think = Chaque bâton est une graine. Combien vaut un paquet barré ?
read-tally-gap = « De plus », c’est l’écart entre les sommets des deux barres.
read-tally-bars = Chaque barre est aussi haute que son nombre de bâtons.
best-bar-prompt =
    { $level ->
        [3] Ôte le risque (clair) du gain (foncé). Touche la meilleure case.
       *[other] Les barres montrent les gains. Touche la meilleure case.
    }
best-bar-think =
    { $level ->
        [3] Calcule le gain moins le risque. Pour quel coup reste-t-il le plus ?
       *[other] Quelle barre est la plus haute ? Quelle lettre est dessous ?
    }
best-bar-won =
    { $best ->
        [yes] { $letter } rapporte { $won }. Sa barre est la plus haute.
       *[no] { $letter } rapporte { $won }. Une autre barre est plus haute.
    }
best-bar-risked =
    { $best ->
        [yes] { $letter } rapporte { $won } et risque { $risk }. Aucun coup ne fait mieux.
       *[no] { $letter } rapporte { $won } et risque { $risk }. Un autre coup fait mieux.
    }
best-bar-first = C’est une des deux cases entourées. Compare leurs barres.
count-weak-prompt = Touche les graines des cases qui en ont 1 ou 2.
count-weak-think = Regarde une case à la fois. En a-t-elle moins de 3 ?
count-weak-missed = La case entourée en a seulement { $seeds }. Compte-la aussi.
count-weak-safe = La case entourée en a { $seeds }. Touche ses graines dorées pour annuler.
count-weak-done = Graines dans les cases fragiles : { $seeds }.
