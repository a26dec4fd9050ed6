column-subtracting-think = Commence par les unités. Est-ce qu’il y en a assez ?
column-subtracting-short =
    { $worth ->
        [10] On ne peut pas enlever { $lower } à { $seeds }. On casse 1 centaine en 10 dizaines.
       *[1] On ne peut pas enlever { $lower } à { $seeds }. On casse 1 dizaine en 10 unités.
    }
column-subtracting-zero = Pas assez d’unités, et aucune dizaine à casser. On casse d’abord 1 centaine.
column-subtracting-then = Puis on casse 1 de ces dizaines en 10 unités.
slip-smaller-from-larger = Il faut enlever { $lower } à { $seeds }, et non { $seeds } à { $lower }. La case n’en a pas assez.
slip-keeps-unpacked-ten =
    { $worth ->
        [100] La centaine cassée a quitté sa case. Pars de { worth-count }.
       *[10] La dizaine cassée a quitté sa case. Pars de { worth-count }.
    }
take-from-row-prompt = Enlève { $lower } à { $upper }.
take-from-row-over = Il faut enlever { worth-count }, pas plus. Touche la case entourée.
take-from-row-more = Il faut enlever { worth-count } en tout. Continue dans la case entourée.
take-from-row-short = Il faut enlever { worth-count }, mais il en manque. Touche la flèche entourée.
take-from-row-spare = Cette case a dix graines de trop. Touche la flèche pour les échanger.
take-from-row-done = Tu as enlevé { $lower }. En haut, c’est ce qui reste.
take-from-row-left = Quel nombre reste-t-il ?
unpack-one-prompt = Touche la flèche pour casser 1 dizaine en 10 unités.
unpack-one-think = Où est la flèche ? De quel côté ira la graine ?
unpack-one-done = Une graine a quitté les dizaines, et dix sont arrivées aux unités.
unpack-one-worth = Combien valent les graines maintenant ?
take-from-picture-prompt = Les graines montrent { $upper }. Enlève { $lower }.
column-difference-prompt = Soustrais. Quel est le résultat ?
take-each-column-prompt =
    { $worth ->
        [100] Soustrais les centaines. Il en reste combien ?
        [10] Soustrais les dizaines. Il en reste combien ?
       *[1] Soustrais les unités, en cassant s’il le faut. Il en reste combien ?
    }
take-each-column-think = Combien y en a-t-il en haut, maintenant ? Est-ce assez ?
why-same-worth-prompt = C’était { $number }. On a cassé une dizaine. Combien ça vaut ?
why-same-worth-same = Autant : elle vaut dix unités
why-same-worth-more = Plus : il y a plus de graines
why-same-worth-less = Moins : une dizaine est partie
why-same-worth-before = Au début, c’était { $number }. Regarde la graine dorée.
why-same-worth-told = Une dizaine vaut autant que dix unités. C’est toujours { $number }.
why-same-worth-not-more = Il y a plus de graines, mais ces dix-là valent une seule graine dorée.
why-same-worth-not-less = La dizaine est toujours là. Elle est devenue dix unités.
