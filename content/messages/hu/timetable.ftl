plan-part-game = A játék, ha még nem ismeri
plan-part-idea = A lényeg
plan-part-chalkboard = Óra előtt: a táblakép
plan-part-warm-up = Ráhangolódás
plan-part-demonstration = Bemutatás két tanulóval
plan-part-play = Játék négyfős asztaloknál
plan-part-questions = Kérdések
plan-part-slips = Gyakori tévesztések
plan-part-easier = Könnyebben
plan-part-harder = Nehezebben
plan-part-closing = Záró beszélgetés
plan-part-exit = Záró kérdés
plan-part-home = Otthonra

plan-minutes = { $minutes } perc
