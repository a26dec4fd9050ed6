place-value-said = C’est { $number } : { number-in-words }.
place-value-compared =
    { $worth ->
        [100] On compare depuis la gauche : { $more } a plus de centaines que { $less }.
        [10] On compare depuis la gauche : { $more } a plus de dizaines que { $less }.
       *[1] Il y a autant de dizaines, mais { $more } a plus d’unités que { $less }.
    }
slip-ignores-worth =
    { $worth ->
        [100] Regarde : une graine de la case 100 donne 10 dizaines. Elle vaut 100.
       *[10] Regarde : une graine de la case 10 donne 10 unités. Elle vaut 10.
    }
slip-drops-zero = Une case vide s’écrit 0. Ainsi, les autres chiffres restent à leur place.
slip-writes-as-said = On écrit un seul chiffre par case : { $houses } cases, { $houses } chiffres.
build-number-prompt = Mets des graines dans les cases pour faire { $number }.
build-number-think = Chaque chiffre de { $number } a sa case. Lequel vient en premier ?
build-number-other = Ça fait { $made }, et non { $number }. Regarde la case entourée.
build-number-zero = Ça fait { $made }. Le 0 de { $number } a aussi sa case, qui reste vide.
words-to-digits-prompt = Écris en chiffres : { number-in-words }.
words-to-digits-think = Combien de graines mettrais-tu dans chaque case ?
ten-more-or-less-prompt =
    { $way ->
        [more] Combien font { $worth } de plus que { $number } ?
       *[less] Combien font { $worth } de moins que { $number } ?
    }
ten-more-or-less-think = Dans quelle case une graine vaut-elle { $worth } ?
ten-more-or-less-first =
    { $way ->
        [more] Voici { $number }. On ajoute une graine dans la case { $worth }.
       *[less] Voici { $number }. La graine dorée quitte la case { $worth }.
    }
ten-more-or-less-solved = Seule la case { $worth } change, donc un seul chiffre change.
ten-more-or-less-turned =
    { $way ->
        [more] Ça, c’est { $worth } de moins. Ici, il faut ajouter une graine.
       *[less] Ça, c’est { $worth } de plus. Ici, il faut enlever une graine.
    }
largest-or-smallest-prompt =
    { $want ->
        [largest] Écris le plus grand nombre.
       *[smallest] Écris le plus petit nombre.
    }
largest-or-smallest-cards = Des cartes avec { $numbers }
largest-or-smallest-other = { $given } n’est sur aucune carte. Choisis un des quatre nombres.
largest-or-smallest-think = Dans un nombre, quel chiffre vaut le plus ?
largest-or-smallest-first =
    { $worth ->
        [100] Compare d’abord les centaines. Il reste ces deux nombres.
       *[10] Compare d’abord les dizaines. Il reste ces deux nombres.
    }
why-larger-prompt = Quel est le plus grand, { $upper } ou { $lower } ? Pourquoi ?
why-larger-tens = { $more } : il a plus de dizaines
why-larger-seeds = { $less } : il a plus de graines
why-larger-digit = { $less } : il a le plus grand chiffre
why-larger-only-ones = Ces { $ones } graines sont des unités. Ensemble, elles valent moins qu’une dizaine.
why-larger-first = Commence par les graines qui valent le plus.
