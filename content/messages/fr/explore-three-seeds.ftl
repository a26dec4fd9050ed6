three-seeds-title = Trois graines
three-seeds-task = Place les { $seeds } graines. Quels nombres peux-tu faire ?
three-seeds-cue = Touche une case pour la remplir.
three-seeds-left =
    { $left ->
        [one] Il reste 1 graine dans le tas. Place-les toutes.
       *[other] Il reste { $left } graines dans le tas. Place-les toutes.
    }
three-seeds-made = Tu as fait { $number } !
three-seeds-hint =
    { $left ->
        [0] Et si tu mettais tout dans les centaines ?
        [3] Laisse les centaines vides. Où vont les graines ?
       *[other] Mets-en { $hundreds } dans les centaines. Où va le reste ?
    }
three-seeds-done = Tu as les { $count } nombres ! Quelle forme font-ils ?
three-seeds-figure = En graines : { $numbers }
three-seeds-why = Comment être sûr qu’il n’y en a que { $count } ?
three-seeds-in-order = On a tout essayé, dans l’ordre
three-seeds-in-order-reply = Oui ! Dans l’ordre, aucun ne se cache. Regarde avec les graines.
three-seeds-no-idea = On n’a plus d’idée
three-seeds-no-idea-reply = Quelqu’un pourrait en avoir une. Comment montrer que c’est impossible ?
three-seeds-biggest = Aucun ne dépasse { $most }
three-seeds-biggest-reply = Oui, { $most } est le plus grand. Mais un plus petit peut-il se cacher ?
three-seeds-think = Qu’est-ce qui reste pareil sur toute une ligne ?
three-seeds-first = La ligne dorée a 1 graine dans les centaines. Les dizaines en ont 0, puis 1, puis 2.
three-seeds-row =
    { $left ->
        [0] Mets les { $hundreds } graines dans les centaines. Il ne reste rien : 1 seule façon.
        [1] Mets-en { $hundreds } dans les centaines. La dernière va dans les unités ou les dizaines : { $count } façons.
        [2] Mets-en { $hundreds } dans les centaines. Les dizaines en ont 0, 1 ou 2, les unités ont le reste : { $count } façons.
       *[other] Laisse les centaines vides. Les dizaines en ont 0, 1, 2 ou 3, les unités ont le reste : { $count } façons.
    }
three-seeds-all = Les centaines ont de 0 à { $seeds } graines, et on a tout essayé. Il y a donc { $count } nombres, pas un de plus.
