pattern-chart = Le tableau des nombres, où sont entourés { $ringed }
pattern-whole-chart = Le tableau des nombres : de 1 à 100, par lignes de dix
pattern-stray = En comptant de { $step } en { $step }, on saute { $square }.
pattern-missed = En comptant de { $step } en { $step }, on tombe aussi sur { $square }.
pattern-think = Combien ajoutes-tu chaque fois ? Certains nombres sont hors de ce morceau.
pattern-first = Voici les lignes en entier. Continue à ajouter { $step }.
mark-totals-prompt = Compte de { $each } en { $each }. Touche les totaux que tu dis.
mark-totals-picture = Une case fait { $each }, deux cases font { $twice }, et ainsi de suite
mark-totals-rule = Chaque total a { $each } de plus que celui d’avant. C’est une suite !
same-landing-prompt = Touche les nombres qui tombent dans la même case que { $seeds }.
same-landing-lap = + 1 tour
same-landing-picture = Une case de { $seeds }, puis des cases avec un tour de plus à chaque fois
same-landing-rule = Chaque tour ajoute 11 : une ligne plus bas, un pas à droite.
missing-square-prompt = Un morceau du tableau des nombres. Que mettre dans le rond ?
missing-square-think = Que se passe-t-il quand tu vas à droite ? Et quand tu descends ?
missing-square-rule = À droite, 1 de plus. À gauche, 1 de moins. En dessous, 10 de plus. Au-dessus, 10 de moins.
missing-square-shown = Dans le rond, il y a { $square }.
missing-square-chart =
    { $way ->
        [by1] Un morceau du tableau des nombres. Depuis { $known }, le rond est un pas à droite.
        [by-1] Un morceau du tableau des nombres. Depuis { $known }, le rond est un pas à gauche.
        [by10] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus bas.
        [by-10] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus haut.
        [by11] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus bas et un pas à droite.
        [by-11] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus haut et un pas à gauche.
        [by9] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus bas et un pas à gauche.
       *[by-9] Un morceau du tableau des nombres. Depuis { $known }, le rond est une ligne plus haut et un pas à droite.
    }
grow-pattern-prompt = Continue la suite. Remplis la dernière case.
grow-pattern-think = Qu’est-ce qui change d’une case à la suivante ?
grow-pattern-done =
    { $way ->
        [up] Chaque case en a { $step } de plus que celle d’avant.
       *[down] Chaque case en a { $step } de moins que celle d’avant.
    }
