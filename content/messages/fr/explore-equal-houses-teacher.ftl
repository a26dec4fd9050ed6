equal-houses-aim = Trouver tous les diviseurs d’un nombre en essayant dans l’ordre, et rencontrer les nombres premiers.
equal-houses-needs = Par binôme : deux boîtes de douze œufs et { $seeds } graines.
equal-houses-start = Distribuez { $seeds } graines dans 2 alvéoles et écrivez 2 × 6. Dans 5 alvéoles, il y a un reste : cela ne compte pas. Une seule alvéole compte, une graine par alvéole aussi. Les binômes cherchent toutes les façons, puis passent à ces tas : { $heaps }.
equal-houses-ask-turn = Vous avez 3 × 4. Quelle autre façon cela donne-t-il ?
equal-houses-ask-odd = Un tas impair a-t-il toujours deux façons seulement ? (Non : essayez { $seeds }.)
equal-houses-ask-primes = Quels tas jusqu’à { $most } en ont exactement deux ? ({ $primes })
equal-houses-reason = Un nombre d’alvéoles qui ne laisse aucun reste est un diviseur. Il ne peut dépasser le nombre de graines : en essayant dans l’ordre, on les trouve tous. Un nombre premier en a exactement deux, 1 et lui-même. 1 n’en a qu’un : il n’est pas premier.
