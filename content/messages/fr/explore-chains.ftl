chains-title = Chaînes de dix
chains-task = Pars de l’étoile. Fais toutes les chaînes de { $total } graines.
chains-no-start = La chaîne part de l’étoile. Mets-y 2 ou 3 graines.
chains-made = Cette chaîne vaut { $total } !
chains-found = { $sum }. Tu as trouvé une chaîne !
chains-other = Cette chaîne vaut { $made }, et on cherche { $total }.
chains-gap = Une case à 1 graine arrête la chaîne. La tienne vaut { $made }.
chains-hint =
    { $twos ->
        [0] Commence par un 3. Que mettre ensuite ?
        [1] Commence par un 2, puis un 3. Que manque-t-il ?
        [2] Commence par deux 2, puis un 3.
       *[all] Peux-tu le faire sans aucun 3 ?
    }
chains-done =
    { $count ->
        [2] Tu as les deux ! Un autre ordre fait une autre chaîne.
       *[other] Tu as les { $count } chaînes ! Combien de 3 dans chacune ?
    }
chains-totals-task = Essaie d’autres chaînes. Quels totaux peux-tu faire ?
chains-total-hint =
    { $houses ->
        [1] Une seule case peut-elle faire { $total } ?
       *[other] Peux-tu faire { $total } avec { $houses } cases ?
    }
chains-totals-done = Tous les totaux de { $least } à { $most } ! Lesquels sont impossibles ?
chains-figure = En graines : { $sums }
chains-why = Aucune chaîne de { $total } n’a exactement un 3. Pourquoi ?
chains-odd = Il reste { $left }, et { $left } est impair
chains-odd-reply = Oui ! Des 2 ne font jamais { $left }. Regarde avec les graines.
chains-table = { $total } n’est pas dans la table de 3
chains-table-reply = Oui, mais les 2 aident : ceci fait { $total }. Et avec un seul 3 ?
chains-long = La chaîne serait trop longue
chains-long-reply = Celle-ci tient, et fait 11. Une case de moins, et c’est 9.
chains-think = Enlève un 3 à { $total }. Des 2 peuvent-ils faire le reste ?
chains-first = Voici un 3, puis des 2. Regarde la dernière graine.
chains-left-over = Prends { $total } graines. Fais un 3, ou trois 3, puis des paires. Une graine reste seule : on ne la capture pas.
chains-two-kinds = Quatre 3, c’est plus que { $total }. Il faut donc deux 3, ou aucun. Le reste fait alors des paires.
chains-orders = Mets le premier 3 à chaque place, et fais glisser l’autre. Ajoute celle sans 3 : { $count } chaînes, pas plus.
chains-one-more = Et les autres totaux ? Change un 2 en 3 : cela fait 1 de plus. Allonge la chaîne : aucun total ne manque.
chains-limits = On ne capture jamais 1 : la plus petite chaîne vaut 2. Et la plus grande ? C’est une autre enquête !
