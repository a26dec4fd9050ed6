plan-title = Fiche de séance : { $title }
plan-description = Le déroulé de la séance « { $title } », en une demi-heure et sans écran. Il s’imprime sur deux pages.
plan-eyebrow = Fiche de séance { $number } sur { $count }
plan-aim = Objectif
plan-materials = Matériel
plan-materials-note = Chacun a de quoi écrire. Des boîtes à œufs et des haricots font l’affaire.
plan-curriculum = Programmes (en partie)
plan-key = Dites ce qui est entre guillemets ; les réponses sont en gras. Sud a les cases A à F et le grenier de droite, Nord les cases a à f. Avant chaque exemple, replacez les graines comme sur le dessin.
plan-key-numbers = Dites ce qui est entre guillemets ; les réponses sont en gras. Cette séance n’utilise aucune règle du jeu. Chaque alvéole de la boîte est une case.

plan-routine-demonstration = L’un manipule un vrai plateau devant la classe, l’autre montre la même chose au tableau.
plan-routine-play = Deux contre deux, à partir de la position dessinée. Les partenaires se concertent et manipulent à tour de rôle.
plan-routine-questions = Posez-les pendant le jeu, ou arrêtez un instant la classe.
plan-routine-exit = Chacun répond seul et lève son ardoise. Notez « sans aide » si c’est juste, « avec aide » si c’est juste après un indice ou en manipulant, sinon « pas encore ».

plan-reminder-sow = Pour semer, prenez toutes les graines d’une de vos cases et déposez-les une par case, en suivant les flèches, jamais dans un grenier.
plan-reminder-capture = Si la dernière graine tombe dans le camp adverse et y fait deux ou trois, vous capturez la case.
plan-reminder-chain = Reculez ensuite, et capturez tant que les cases adverses en ont deux ou trois.
plan-reminder-stuck = Qui fait tout le tour saute sa case de départ. Si un binôme n’a rien à semer, on recommence.

plan-print = Imprimer cette fiche
plan-show-position = Montrer à la classe
plan-onward = Et ensuite
plan-to-teach = Faire la séance pas à pas
plan-to-planner = Préparer ma classe
plan-to-next = Fiche suivante : { $title }
plan-to-record = Noter les résultats
plan-to-worksheet = Fiche d’exercices
plan-to-lesson = La leçon de l’élève
plan-to-all = Toutes les fiches

plan-box = Des cases avec { $houses }, et { $heap } à côté
plan-chart = Un tableau des nombres où sont entourés { $series }
plan-choice-move = Coup
plan-choice-wins = Gain
plan-choice-risks = Risque

curriculum-gpf = UNESCO (GPF)
curriculum-ghana = Ghana
curriculum-common-core = États-Unis
curriculum-france = France
curriculum-hungary = Hongrie

plan-house = la case { $letter }
plan-pair = { $one } et { $other }
plan-side = { $side ->
    [south] Sud
   *[north] Nord
}
plan-seeds = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}
plan-tens = { $tens ->
    [one] { $tens } dizaine
   *[other] { $tens } dizaines
} et { $ones ->
    [one] { $ones } unité
   *[other] { $ones } unités
}
plan-laps = { $seeds } = ({ $laps } × { $lap }) + { $left }
plan-product = { $houses } × { $each } = { $seeds }
plan-verdict = { $why ->
   *[captured] On capture { $seeds } graines
    [own-side] Pas de capture : c’est notre camp
    [too-few] Pas de capture : c’est trop peu
    [too-many] Pas de capture : c’est trop
    [grand-slam] Pas de capture : on prendrait toutes ses graines
}
plan-stop = { $why ->
    [own-side] La case { $letter } est dans notre camp
   *[other] La case { $letter } en contient { $seeds }, pas deux ou trois
}
