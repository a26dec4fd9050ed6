plan-part-game = Le jeu, si vous le découvrez
plan-part-idea = L’idée
plan-part-chalkboard = Avant la séance : au tableau
plan-part-warm-up = Mise en route
plan-part-demonstration = Démonstration par deux élèves
plan-part-play = Jeu par tables de quatre
plan-part-questions = Questions à poser
plan-part-slips = Erreurs à guetter
plan-part-easier = Plus facile
plan-part-harder = Plus difficile
plan-part-closing = Mise en commun
plan-part-exit = Dernière question
plan-part-home = À la maison

plan-minutes = { $minutes } min
