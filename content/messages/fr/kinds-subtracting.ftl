to-the-flag-prompt = Tu as { $from }. Combien te manque-t-il pour arriver à { $flag } ?
the-lead-prompt = L’adversaire a { $to }. Tu as { $from }. Quelle est son avance ?
the-lead-theirs = Score adverse : { $to }
the-lead-yours = Ton score : { $from }
other-score-prompt = Les deux scores font { $seeds }. Tu as { $from }. Et l’adversaire ?
gap-found = L’écart est de { $gap }. On écrit aussi { $to } − { $from } = { $gap }.
gap-one-over = Compte les sauts, pas le nombre d’où tu pars.
gap-together = Pas tout à fait. Comptons les sauts sur la piste.
gap-think = Trouve les deux nombres sur la piste. Combien de sauts les séparent ?
gap-first = Ça fait déjà { $hops }. Continue à compter.
feed-them-prompt = La rangée adverse est vide. Quelle case peut la nourrir ?
feed-them-fed = Il en faut { $hops } pour arriver en face, et la case en a { $seeds }. L’adversaire est nourri !
feed-them-short = Il en faut { $hops }, et la case en a seulement { $seeds }. Il en manque { $short }.
feed-them-think = Combien de sauts faut-il depuis chaque case pour arriver en face ?
feed-them-first = Les nombres bleus comptent les sauts jusqu’en face. Quelle case a assez de graines ?
fill-to-flag-prompt = Tu as { $from } graines. Complète jusqu’à { $flag }.
fill-to-flag-think = Une boîte pleine, c’est dix. Combien de trous faut-il remplir ?
fill-to-flag-how-many = Combien t’en manquait-il ?
