show-choose = Pour semer, on touche une case, dans l’un ou l’autre camp.
show-predict = Où va tomber la dernière graine ?
show-ask-during = Comptons ensemble. Que va-t-il se passer ?
show-ask-after = Le coup est fini. Qu’est-ce qui a changé ?
show-ending =
    { $why ->
       *[majority] { show-side } a capturé plus de la moitié des graines.
        [no-seeds] { show-side } n’a plus de graines à semer.
        [cannot-feed] { show-side } ne peut pas nourrir la rangée vide : aucune graine n’y arrive.
        [repetition] La même position est revenue.
    }
show-winner =
    { $winner ->
        [south] Sud gagne.
        [north] Nord gagne.
       *[draw] Match nul.
    }
show-side =
    { $side ->
       *[south] Sud
        [north] Nord
    }

show-back = Étape précédente
show-forward = Suite
show-restart = Revenir au début
show-numerals = Montrer les nombres
show-hide-numerals = Cacher les nombres
show-full-screen = Plein écran
show-leave-full-screen = Réduire

show-not-a-store = On ne joue jamais un grenier. Il faut toucher une case.
show-no-move = Ce camp ne peut pas jouer : sa rangée est vide, ou la partie est finie.

show-bad-position = La position donnée dans l’adresse est illisible : { $reason ->
   *[field-count] il faut 15 éléments séparés par des tirets, et elle en a { $found }
    [not-a-count] l’élément { $field }, « { $found } », n’est pas un nombre de graines
    [not-a-side] elle finit par « { $found } », et non par S ou N
    [too-many-seeds] elle compte { $found } graines, pour un maximum de { $most }
}. Voici le plateau le plus proche.
show-bad-move = Le coup donné dans l’adresse, « { $given } », n’est pas une case de A à F ou de a à f. Touchez plutôt une case.
show-refused-move = Le coup donné dans l’adresse, { $given }, est impossible.
show-bad-numerals = Pour les nombres, l’adresse indique « { $given } », et non « shown » ou « hidden ». Ils sont affichés.
