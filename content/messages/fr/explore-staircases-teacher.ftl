staircases-aim = Découvrir les nombres triangulaires, et un moyen d’ajouter 1, 2, 3 et ainsi de suite sans compter.
staircases-needs = Par binôme : une rangée d’une boîte à œufs et { $seeds } graines, dont la moitié d’une autre couleur.
staircases-start = Mettez 1 graine dans la première alvéole, puis 2, puis 3, et comptez-les ensemble. Les binômes notent le total à chaque nouvelle alvéole. Ils alignent ensuite les graines de chacune, côte à côte, comme un escalier.
staircases-ask-next = Comment le total grandit-il ? Et avec une marche de plus ? ({ $seeds })
staircases-ask-twin = Faites le même escalier dans l’autre couleur. Les deux font-ils un rectangle ?
staircases-ask-big = Combien de graines pour { $steps } marches, sans les construire ? ({ $seeds })
staircases-reason = Retourné, le second escalier perd une graine là où le premier en gagne une : toutes les lignes ont la même longueur. Pour { $steps } marches, cela fait { $steps } lignes de { $tall }, soit { $both } graines. Un escalier en a la moitié : { $seeds }.
