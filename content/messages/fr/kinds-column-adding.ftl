column-adding-think = Commence par les unités. Y en a-t-il dix ou plus ?
column-adding-swap =
    { $worth ->
        [10] On échange 10 dizaines contre 1 centaine. Il reste { worth-count }.
       *[1] On échange 10 unités contre 1 dizaine. Il reste { worth-count }.
    }
slip-loses-new-ten =
    { $worth ->
        [10] Dix dizaines sont devenues la graine dorée. Ajoute aussi cette centaine.
       *[1] Dix unités sont devenues la graine dorée. Ajoute aussi cette dizaine.
    }
slip-writes-ten-in-line = { $seeds } graines, c’est trop pour une case. On en échange dix contre une, à gauche.
join-rows-prompt = Réunis { $upper } et { $lower }.
join-rows-swap = Réunis { $upper } et { $lower }. À partir de dix dans une case, échange.
join-rows-apart = Les graines entourées sont encore en bas. Touche-les.
join-rows-full = Cette case a { $seeds } graines. Touche la flèche pour en échanger dix.
join-rows-done = Tout est réuni, et chaque case a moins de dix graines.
swap-ten-prompt =
    { $worth ->
        [10] Touche la flèche pour échanger 10 dizaines contre 1 centaine.
       *[1] Touche la flèche pour échanger 10 unités contre 1 dizaine.
    }
swap-ten-think = Quelle case a dix graines ou plus ?
swap-ten-done = Une seule graine remplace les dix. Elle vaut autant qu’elles.
add-rows-prompt = Combien font les deux rangées ensemble ?
column-sum-prompt = Additionne. Quel est le résultat ?
add-each-column-prompt =
    { $worth ->
        [100] Additionne les centaines. Ça en fait combien ?
        [10] Additionne les dizaines. Ça en fait combien ?
       *[1] Additionne les unités. Ça en fait combien ?
    }
add-each-column-digit = { $digit }, c’est le chiffre à écrire. Mais avant l’échange, ça fait combien ?
add-each-column-think = Quels chiffres sont dans cette colonne ? Y a-t-il une retenue ?
why-small-one-prompt = Pourquoi y a-t-il un petit 1 dans cette addition ?
why-small-one-ten = Dix unités ont fait une dizaine
why-small-one-left = Il restait une unité
why-small-one-always = On met toujours un petit 1
why-small-one-told = La retenue, c’est la graine dorée : une dizaine, faite de dix unités.
why-small-one-not-left = Dix unités sont parties. Elles sont devenues la graine dorée, qui vaut 10.
why-small-one-not-always = Ici, les unités ont fait une dizaine. Avec moins de dix, pas de retenue.
