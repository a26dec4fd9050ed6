# Fractions are said in words. Their signs are drawn, in src/exercises/kinds/fractions/parts/pictures.ts.
part-name =
    { $name ->
       *[half] la moitié
        [third] le tiers
        [quarter] le quart
        [two-thirds] les deux tiers
        [two-quarters] les deux quarts
        [three-quarters] les trois quarts
    }
part-of =
    { $name ->
        [all] { $whole } graines
       *[other] { part-name } de { $whole }
    }
part-sign = Pour { part-name }, on écrit { $taken } sur { $parts }
part-bar =
    { $asked ->
        [whole] Une barre en { $parts } parts égales. Le doré en couvre { part-name } et vaut { $share }
        [share] Une barre de { $whole } en { $parts } parts égales. Le doré en couvre { part-name }
       *[none] Une barre de { $whole } en { $parts } parts égales. Le doré vaut { $share }
    }
part-prompt = Trouve { part-of }.
part-solved = Donc { part-of }, c’est { $share }.
part-think = Pour trouver { part-name }, combien de parts égales faut-il faire ?
part-first = Chacune des { $parts } cases reçoit une graine. Combien en aura-t-elle à la fin ?
part-gather = Chaque part en a { $each }. Prends maintenant { $taken } parts.
part-not-whole = { $whole }, c’est tout le tas. Il n’en faut que { part-name }.
part-only-one = { $each }, c’est une seule part. Il faut { $taken } parts.
slip-name-for-size = { $named }, c’est le nombre de parts, pas de graines. Distribuons.
deal-a-part-prompt = Distribue { $whole } graines en { $parts } parts égales.
deal-a-part-paper = Distribue les graines dans les cases. Trouve { part-of }.
deal-a-part-think = Donne une graine à chaque case. Peux-tu recommencer ?
deal-a-part-done =
    { $parts ->
        [2] Deux parts égales ! Chacune est la moitié du tas.
        [3] Trois parts égales ! Chacune est le tiers du tas.
       *[other] Quatre parts égales ! Chacune est le quart du tas.
    }
whole-prompt = { $share } graines font { part-name } d’un tas. Combien y en a-t-il dans tout le tas ?
whole-solved = Le tas a { $whole } graines : { part-of }, c’est bien { $share }.
whole-think = Combien de parts égales font le tout ? Que vaut une part ?
whole-first = Voici les { $share } graines. Il en faut autant dans chaque case.
whole-not-smaller = { $share }, ce n’est qu’une partie du tas. Le tout est plus grand.
whole-not-one = Les { $share } graines remplissent { $taken } cases, pas une seule.
bigger-part-prompt = Qu’est-ce qui fait le plus ?
bigger-part-same = c’est pareil
bigger-part-signs = Les deux quantités
bigger-part-dealt = Tout est distribué. Graines dorées : { $one } en haut, { $other } en bas
bigger-part-think = Distribue le tas des deux façons, dans ta tête. Que vaut une part ?
bigger-part-think-half = Calcule d’abord la moitié. Ça fait combien de graines ?
bigger-part-first = Les graines dorées font { part-of }. Et pour l’autre ?
bigger-part-look = Tout est distribué. Compare les graines dorées.
bigger-part-not-name = C’est le même tas. Plus il y a de parts, plus elles sont petites.
bigger-part-more = Regarde les graines dorées : { part-of }, c’est plus.
bigger-part-equal = Il y a autant de graines dorées : c’est pareil.
why-smaller-part-prompt = Qu’est-ce qui fait le plus : la moitié de { $whole }, ou le quart ? Pourquoi ?
why-smaller-part-fewer = La moitié : on fait moins de parts
why-smaller-part-four = Le quart : 4, c’est plus que 2
why-smaller-part-same = Pareil : une part, c’est une part
why-smaller-part-think = En as-tu plus si on partage à deux, ou à quatre ?
why-smaller-part-told = À deux, chacun en a { $half }. À quatre, chacun n’en a que { $quarter }.
why-smaller-part-not-same = C’est une part chaque fois, mais regarde leur taille.
