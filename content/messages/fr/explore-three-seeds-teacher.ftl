three-seeds-aim = Voir que la place d’une graine lui donne sa valeur, et chercher dans l’ordre pour être sûr de tout avoir.
three-seeds-needs = Par binôme : trois alvéoles d’une boîte à œufs, marquées 100, 10 et 1, et { $seeds } graines.
three-seeds-start = Mettez une graine dans chaque alvéole et lisez le nombre ensemble. Déplacez une graine et relisez. Les binômes écrivent ensuite chaque nombre trouvé sur un petit papier, en utilisant toujours toutes les graines.
three-seeds-ask-ends = Quel est le plus grand nombre ? Et le plus petit ?
three-seeds-ask-order = Rangez vos papiers dans l’ordre. Où peut-il en manquer un ?
three-seeds-ask-more = Combien de nombres ferait-on avec { $seeds } graines ? ({ $count })
three-seeds-reason = Les centaines ont 0, 1, 2 ou 3 graines. Les dizaines prennent autant qu’on veut de celles qui restent, et les unités prennent le reste. Chaque graine de plus dans les centaines enlève une façon : { $sum }.
