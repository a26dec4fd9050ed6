chains-aim = Additionner des 2 et des 3, lister toutes les réponses dans l’ordre, et en écarter d’autres grâce à la parité.
chains-needs = Par binôme : une rangée de six alvéoles d’une boîte à œufs, et { $seeds } graines.
chains-start = Dessinez une étoile près de l’alvéole de gauche. Une chaîne part de là, avec 2 ou 3 graines par alvéole, sans trou. Six alvéoles font un grand chelem, qui ne compte pas. Faites ensemble les deux chaînes de { $first }. Les binômes notent ensuite chaque chaîne de { $total } sur un petit papier.
chains-ask-order = Rangez vos papiers selon la place du premier 3. Pourquoi n’y a-t-il jamais un seul 3 ?
chains-ask-totals = Quels autres totaux une chaîne peut-elle faire ? Lesquels sont impossibles ?
chains-ask-more = Combien de chaînes valent { $total } ? ({ $count })
chains-reason = Un 3 ou trois 3 laissent un nombre impair, que des 2 ne peuvent pas faire. Donc { $total }, c’est cinq 2, ou deux 3 et deux 2 dans six ordres : { $count } chaînes. Changer un 2 en 3 ajoute 1 : avec une à cinq alvéoles, on fait tous les totaux de { $least } à { $most }, et aucun autre.
