ask-answer-landing =
    { $side ->
        [south] La case { $house }, dans la rangée du bas
       *[north] La case { $house }, dans la rangée du haut
    }
ask-answer-captured =
    { $links ->
        [1] { $captured } graines
       *[other] { $sum } = { $captured } graines
    }
ask-answer-best =
    { $count ->
        [1] La case { $houses } capture { $captured } graines
       *[other] Les cases { $houses } capturent chacune { $captured } graines
    }
ask-answer-win =
    { $count ->
        [1] D’abord la case { $houses }
       *[other] D’abord l’une des cases { $houses }
    }

ask-no-seeds = La rangée du bas n’a aucune graine à semer.
ask-already-won = Un grenier a plus de la moitié des graines : la partie est finie.
ask-cannot-feed = Aucun coup ne nourrit la rangée vide : la partie est finie.
ask-no-house = Aucune case à semer n’est choisie.
ask-miss-own-side = La dernière graine tombe dans la rangée du bas : rien n’est capturé.
ask-miss-too-few = La dernière graine tombe dans une case vide : rien n’est capturé.
ask-miss-too-many = Avec la dernière graine, cela fait plus de 3 : rien n’est capturé.
ask-miss-grand-slam = Ce coup viderait la rangée du haut, et un grand chelem ne capture rien.
ask-no-capture = Aucun coup ne capture.
ask-only-grand-slam = Aucun coup ne capture : un grand chelem ne prend rien.
ask-forced = Un seul coup est possible : il n’y a rien à choisir.
ask-all-alike = Tous les coups capturent autant : aucun n’est faux.
ask-not-whole = Pour gagner une partie, il faut les { $all } graines. Les cases et les greniers en ont { $seeds }.
ask-wins-at-once = La partie se gagne en un seul coup.
ask-all-win = Tous les coups gagnent : aucun n’est faux.
ask-no-win = Aucun coup n’assure la victoire en deux coups.

own-outside = Il faut un nombre entier entre { $least } et { $most }.
own-part = La partie connue
own-whole = Le tout
own-no-part-left = La partie doit être plus petite que le tout, sinon il ne manque rien.
own-start = Nombre de départ
own-taken = Nombre à enlever
own-too-few = Il n’y en a pas assez pour en enlever autant.
own-doubled = Nombre à doubler
own-halved = Nombre dont on cherche la moitié
own-odd = Un nombre impair de graines ne fait pas deux moitiés égales.
own-first = Premier nombre
own-added = Nombre à ajouter
own-past-twenty = Le total dépasse 20 : il ne tient pas dans deux boîtes de dix.
own-number = Le nombre
own-upper = Nombre du haut
own-lower = Nombre du bas
own-past-hundreds = Le total dépasse 999, et il n’y a pas de case pour les milliers.
own-groups = Nombre de groupes
own-each = Nombre par groupe
own-divided = Nombre à diviser
own-divisor = Diviser par
own-too-few-rows = Le quotient doit valoir au moins 2, pour avoir des rangées à compter.
own-too-many-rows = Le quotient ne doit pas dépasser 10. Prenez un dividende plus petit, ou un diviseur plus grand.
own-numerator = Parts à prendre
own-denominator = Parts égales en tout
own-not-a-part = Il faut prendre moins de parts qu’il n’y en a en tout.
own-uneven = Le tout ne se partage pas en { $parts } parts égales.
