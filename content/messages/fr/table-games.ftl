table-game-rules = Les règles
table-game-today = Aujourd’hui :
table-rule-score = Un binôme marque un point si ses deux joueurs ont juste. Puis c’est au suivant.

table-rule-hand-start = Les yeux fermés, un élève lâche les graines dans deux cases et cache l’une des deux.
table-rule-hand-work = Tous les quatre cherchent la partie cachée et écrivent le calcul.
table-rule-hand-check = On soulève la main pour vérifier.
table-stage-hand-part = On joue avec { $seeds } graines et on écrit une addition qui fait { $seeds }. Après deux tours de table, on en ajoute une.
table-stage-hand-gap = On joue avec { $seeds } graines. On écrit une soustraction : { $seeds } moins les graines visibles.

table-rule-grab-start = Un élève prend une poignée de graines et la montre.
table-rule-grab-work = Tous les quatre cherchent la réponse du jour et l’écrivent en secret.
table-rule-grab-check = On vérifie avec les graines dans la boîte, puis on les range.
table-stage-grab-count = On en prend { $most } au plus et on les étale. Chacun compte en silence et écrit le nombre.
table-stage-grab-compare = Deux élèves en prennent chacun { $most } au plus. On écrit les deux nombres avec <, = ou >.
table-stage-grab-left = On met { $seeds } graines dans une case. On en prend { $most } au plus et on cache les autres. On écrit combien il en reste.
table-stage-grab-one-more = On en prend { $most } au plus, on les compte et on les cache. On écrit combien il y en aura avec une de plus.
table-stage-grab-double = On en prend { $most } au plus et on écrit le double. Après deux tours de table, on en prend plus et on écrit la moitié, en reposant la graine seule.
table-stage-grab-pairs = On en prend { $most } au plus et on les compte. On écrit le nombre de paires, et « pair » ou « impair ».
table-stage-grab-add = On remplit trois cases avec trois poignées de { $most } au plus. On écrit l’addition et son total.
table-stage-grab-tens = On prend de 11 à { $most } graines et on les compte. On écrit les dizaines et les unités. On vérifie à dix par case.
table-stage-grab-tally = Chacun en prend { $most } au plus. On note les quatre poignées en bâtons, puis l’écart entre la plus grande et la plus petite.

table-rule-frame-start = Deux rangées de cinq cases font la boîte de dix. Un élève met une graine dans quelques cases.
table-rule-frame-work = Sans toucher aux graines, tous les quatre écrivent le calcul.
table-rule-frame-check = On remplit la boîte pour vérifier.
table-stage-frame-ten = On écrit ce qui manque pour faire dix : 7 + 3 = 10.
table-stage-frame-across = On laisse une à quatre cases vides. Le suivant prend plus qu’il n’en faut pour les remplir. On passe par dix : 8 + 5 = 8 + 2 + 3 = 13.
table-stage-frame-back = Le suivant annonce un total de 11 à 18. On écrit ce qui manque, puis l’inverse : 8 + 5 = 13 et 13 − 5 = 8.

table-rule-tell-start = Un élève invente une histoire de graines qui finit par une question.
table-rule-tell-work = Tous les quatre écrivent le calcul et la réponse.
table-rule-tell-check = Le voisin de gauche joue l’histoire avec les graines pour vérifier.
table-stage-tell-end = Avec 10 graines au plus, on demande la fin : « J’ai 7 oranges, j’en vends 2. Combien en reste-t-il ? »
table-stage-tell-change = Avec 15 graines au plus, on demande ce qui s’est passé : « J’avais 12 oranges, il m’en reste 8. Combien en ai-je vendu ? »
table-stage-tell-start = Avec 20 graines au plus, on demande le début : « J’ai vendu 6 oranges, il m’en reste 9. Combien en avais-je ? »

table-rule-houses-start = Dans chaque rangée, trois cases valent 100, 10 et 1. Chaque rangée montre un nombre.
table-rule-houses-work = Tous les quatre écrivent les deux nombres et cherchent la réponse.
table-rule-houses-check = On vérifie avec les graines. Dix dans une case en valent une dans la case de gauche.
table-stage-houses-two = Chaque binôme répartit { $seeds } graines entre dizaines et unités. On écrit les deux nombres avec <, = ou >, puis on les lit.
table-stage-houses-three = Chaque binôme répartit { $seeds } graines dans ses trois cases. On écrit les deux nombres avec <, = ou >, puis on les lit.
table-stage-houses-add = Chaque binôme répartit { $seeds } graines entre dizaines et unités. On pose l’addition des deux nombres.
table-stage-houses-up = La montée : { $start } en haut. Tour à tour, un binôme répartit { $seeds } graines en bas, entre dizaines et unités, et tous posent l’addition. Qui atteint { $goal } gagne.
table-stage-houses-take = On place { $start } en haut. Un élève choisit un nombre plus petit, et tous posent la soustraction. On replace { $start } pour le suivant.
table-stage-houses-down = La descente : { $start } en haut. Tour à tour, un binôme choisit un nombre de { $least } à { $most }, et tous posent la soustraction. Qui laisse moins de { $goal } gagne.

table-rule-deal-start = Un élève prend des graines et les compte à voix haute.
table-rule-deal-work = Tous les quatre écrivent en secret ce que donnera la distribution.
table-rule-deal-check = L’élève distribue dans les cases pour vérifier.
table-stage-deal-fill = On en prend { $most } au plus et on en pose une par case. Combien de graines quand ces cases en auront { $one } chacune ? Ensuite, on joue à { $other } par case.
table-stage-deal-share = On en prend { $most } au plus et on choisit de 2 à { $houses } cases. Combien par case, et combien en restera-t-il ?
table-stage-deal-groups = On en prend { $most } au plus et on choisit la taille d’un groupe, de 4 à { $houses }. Combien de groupes, et quel reste ?
table-stage-deal-part =
    On en prend { $most } au plus et on annonce { $level ->
        [1] « la moitié »
        [2] « le tiers » ou « le quart »
       *[3] « les deux tiers » ou « les trois quarts »
    }. On repose ce qui ne se partage pas. Combien de graines fait cette part ?

table-rule-land-start = Un élève compte des graines et les met dans une case de la boîte vide.
table-rule-land-work = Tous les quatre cherchent où tombera la dernière, et montrent la case en même temps.
table-rule-land-check = L’élève les sème une à une pour vérifier.
table-stage-land-sow = On prend de { $least } à { $most } graines. On peut toucher les cases en comptant. Tous comptent à voix haute pendant les semailles.
table-stage-land-last = On prend de { $least } à { $most } graines. On compte seulement des yeux.
table-stage-land-laps = On prend de { $least } à { $most } graines et on saute la case de départ. On écrit d’abord les tours de 11 et le reste : 14 = 11 + 3.
table-stage-land-pattern = On prend { $most } graines au plus. On écrit aussi les trois nombres suivants qui tombent dans la même case : 3, 14, 25, 36. On en sème un, en sautant la case de départ.
