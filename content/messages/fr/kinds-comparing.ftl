compare-signs-prompt = Compare les deux cases à l’étoile. Quel signe faut-il ?
compare-signs-frames = Des boîtes de dix, avec { $left } et { $right }
compare-signs-fewer = { $left } est plus petit que { $right }.
compare-signs-same = { $left } est égal à { $right }.
compare-signs-more = { $left } est plus grand que { $right }.
compare-signs-level = Chaque graine a sa partenaire : il y en a autant des deux côtés.
compare-signs-extra = En doré, ce qui est en plus. Les deux côtés ne sont pas égaux.
compare-signs-turned = Il y en a plus du côté doré. Le signe s’ouvre de ce côté.
compare-signs-think = De quel côté y en a-t-il le plus ? Ou y en a-t-il autant ?
compare-signs-first = Associe chaque graine à une de l’autre côté. Celles en plus sont dorées.
most-or-fewest-prompt =
    { $want ->
        [most] Laquelle de tes cases a le plus de graines ?
        [fewest] Laquelle de tes cases a le moins de graines ?
       *[same] Laquelle de tes cases en a autant que la case à l’étoile ?
    }
most-or-fewest-found =
    { $want ->
        [most] { $seeds }, c’est plus que dans tes autres cases.
        [fewest] { $seeds }, c’est moins que dans tes autres cases.
       *[same] Les deux cases en ont { $seeds }. Il y en a autant.
    }
most-or-fewest-other =
    { $want ->
        [most] Cette case en a { $held }. Une autre en a plus.
        [fewest] Cette case en a { $held }. Une autre en a moins.
       *[same] Cette case en a { $held }, mais la case à l’étoile en a { $seeds }.
    }
most-or-fewest-think =
    { $want ->
        [most] Quelle case a l’air la plus pleine ? Compte pour vérifier.
        [fewest] Quelle case a l’air la moins pleine ? Compte pour vérifier.
       *[same] Combien de graines y a-t-il dans la case à l’étoile ?
    }
most-or-fewest-first = C’est une des deux cases entourées. Compare leurs nombres.
most-or-fewest-towers =
    { $want ->
        [most] Une flèche montre la plus haute de cinq piles
        [fewest] Une flèche montre la plus basse de cinq piles
       *[same] Deux piles de la même hauteur
    }
order-houses-prompt = Touche les cases à l’étoile, de la moins pleine à la plus pleine.
order-houses-towers = Des piles rangées de la plus basse à la plus haute
order-houses-all = Touche seulement les { $houses } cases à l’étoile. Un deuxième appui annule.
order-houses-ordered = Chaque case en a plus que celle d’avant.
order-houses-swapped = { $fewer } est plus petit que { $held } : { $fewer } vient donc avant.
order-houses-think = Quelle case à l’étoile a le moins de graines ? Commence par elle.
order-houses-first = Le plus petit nombre est { $seeds }. Quel est le plus petit des autres ?
make-same-prompt =
    { $want ->
        [same] Mets-en autant dans la case vide.
        [more] Dans la case vide, mets-en { $gap } de plus qu’à côté.
       *[fewer] Dans la case vide, mets-en { $gap } de moins qu’à côté.
    }
make-same-think = Combien de graines y a-t-il dans la première case ?
make-same-done =
    { $want ->
        [same] { $seeds } et { $seeds } : il y en a autant.
        [more] { $wanted }, c’est { $gap } de plus que { $seeds }.
       *[fewer] { $wanted }, c’est { $gap } de moins que { $seeds }.
    }
