odd-scores-title = Scores impairs
odd-scores-task = Partage { $seeds } graines. Un score pair et un impair, possible ?
odd-scores-cue = Touche un grenier pour le remplir.
odd-scores-store =
    { $side ->
        [0] Grenier de gauche, score { $seeds }
       *[1] Grenier de droite, score { $seeds }
    }
odd-scores-handful =
    { $side ->
        [0] { $seeds } à gauche
       *[1] { $seeds } à droite
    }
odd-scores-none-left = L’autre grenier est vide.
odd-scores-made =
    { $odds ->
        [0] { $left } et { $right } sont pairs tous les deux.
        [2] { $left } et { $right } sont impairs tous les deux.
       *[1] { $left } et { $right } : un pair et un impair !
    }
odd-scores-shelf =
    { $odds ->
        [0] Pairs
        [2] Impairs
       *[1] Mixtes
    }
odd-scores-hint = Mets { $score } graines dans un grenier. Et dans l’autre ?
odd-scores-done = Deux pairs, ou deux impairs. Une ligne reste vide !
odd-scores-lost-task = Une graine est perdue ! Il en reste { $seeds }. Que se passe-t-il ?
odd-scores-lost-done = Cette fois, c’est toujours un pair et un impair !
odd-scores-why = Avec { $seeds } graines, pourquoi jamais un pair et un impair ?
odd-scores-pairs = Les { $seeds } graines vont par deux
odd-scores-pairs-reply = Oui ! Si une graine est seule, sa jumelle est quelque part.
odd-scores-tried = On a cherché sans trouver
odd-scores-tried-reply = C’est un bon début. Mais si le prochain essai marchait ?
odd-scores-players = Il y a deux joueurs
odd-scores-players-reply = Avec { $seeds } graines aussi, et on avait un pair et un impair.
odd-scores-think = Fais des paires avec { $seeds } graines, puis { $fewer }. Que vois-tu ?
odd-scores-first = Regarde les deux graines dorées. Que font-elles ensemble ?
odd-scores-all-pairs = À la fin, les { $seeds } graines vont dans les greniers. Elles font { $pairs } paires, et il ne reste rien.
odd-scores-whole = Un score pair ne prend que des paires. Il ne reste que des paires : l’autre score est pair aussi.
odd-scores-split = Un score impair sépare une paire. La jumelle reste seule en face : l’autre score est impair aussi.
odd-scores-spare = Et avec { $seeds } graines ? Il y en a une sans jumelle. Un seul score est donc impair.
odd-scores-proved = Avec { $seeds }, c’est toujours deux pairs ou deux impairs. On le sait sans tout essayer. C’est une preuve !
