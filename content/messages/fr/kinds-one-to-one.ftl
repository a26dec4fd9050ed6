next-seed-dropped = Oui. La graine { $hop } va juste à côté.
next-seed-think-first = Dans quelle case a-t-on pris les graines ? C’est la case pâle.
next-seed-think = Où est tombée la graine d’avant ? Cherche la graine dorée.
next-seed-first = La main est à l’étoile. Fais un saut en suivant les flèches.
sown-houses-prompt = Pars de l’étoile. Touche chaque case qui reçoit une graine.
sown-houses-matched = { $seeds } graines vont dans { $seeds } cases, une par case.
sown-houses-think = Combien de graines a la case à l’étoile ? Il faut autant de cases.
sown-houses-first = La graine 1 va juste à côté. Continue jusqu’à avoir { $seeds } cases.
