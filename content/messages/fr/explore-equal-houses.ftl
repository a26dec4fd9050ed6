equal-houses-title = Cases égales
equal-houses-task = Partage { $seeds } graines en parts égales. En combien de cases ?
equal-houses-cue = Touche un nombre de cases.
equal-houses-choose = Touche d’abord un nombre pour choisir les cases.
equal-houses-too-many = Il n’y a que { $seeds } graines. Pas assez pour une par case.
equal-houses-left =
    { $left ->
        [one] Il reste 1 graine. Avec { $houses } cases, ça ne va pas.
       *[other] Il reste { $left } graines. Avec { $houses } cases, ça ne va pas.
    }
equal-houses-made =
    { $houses ->
        [one] Les { $each } graines dans une seule case : ça compte aussi !
       *[other] { $houses } cases de { $each }, et il ne reste rien !
    }
equal-houses-hint = Prends { $seeds } graines. Et si tu en mets { $each } par case ?
equal-houses-done = Les { $count } façons ! Que remarques-tu sur chaque ligne ?
equal-houses-heap = Tas { $seeds }
equal-houses-more-task = Trouve toutes les façons pour chacun de ces tas.
equal-houses-more-done = Tu as tout trouvé ! Quels tas ont le moins de façons ?
equal-houses-figure = Nombre de cases : { $houses }. Graines distribuées et reste : { $sums }
equal-houses-why = Pourquoi { $small } et { $large } n’ont-ils que deux façons ?
equal-houses-over = Sinon, il y a un reste
equal-houses-over-reply = Oui ! Essayons chaque nombre de cases, pour être sûrs.
equal-houses-odd = Ce sont des nombres impairs
equal-houses-odd-reply = C’est vrai. Mais { $seeds } est impair aussi, et il a { $count } façons.
equal-houses-small = Les tas sont trop petits
equal-houses-small-reply = { $seeds } est plus petit que { $large }, et il a { $count } façons.
equal-houses-why-think = Que se passe-t-il avec { $seeds } graines dans 2 cases ? Et dans 3 ?
equal-houses-why-first = Regarde les graines dorées. Y a-t-il une ligne sans ?
equal-houses-two-ways = { $seeds } graines vont dans 1 seule case, ou dans { $seeds } cases de 1. Avec plus de cases, il y en aurait des vides.
equal-houses-between = Essaie tous les nombres entre les deux. Il reste toujours des graines dorées. { $seeds } n’a donc pas d’autre façon.
equal-houses-few-houses = Prends maintenant { $seeds } graines. De 2 à { $half } cases, il y a toujours un reste.
equal-houses-many-houses = De { $first } à { $last } cases, mets une graine par case. Il en reste, mais pas assez pour en remettre une partout.
equal-houses-factors = Les nombres de cases qui marchent s’appellent des diviseurs. Voici ceux de { $seeds } : { $factors }.
equal-houses-prime = Un nombre qui a juste deux diviseurs est un nombre premier, comme { $small } et { $large }. En vois-tu un autre ?
