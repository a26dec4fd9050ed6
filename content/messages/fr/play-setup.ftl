play-cancel = Fermer
play-start = Commencer
play-setup-rival = Jouer contre
play-setup-rival-computer = L’ordinateur
play-setup-rival-friend = Un camarade
play-setup-level = Ton adversaire
play-level-1 = Pip le poussin débute, et rate presque toutes les captures.
play-level-2 = Koko la grenouille voit ses captures, mais pas les tiennes.
play-level-3 = Lili la chèvre se défend, mais compte mal les grosses cases.
play-level-4 = Otto le hibou compte bien et voit deux coups à l’avance.
play-level-5 = Ananse l’araignée joue de son mieux. Appelle un adulte !
play-setup-computer = Qui commence ?
play-setup-computer-north = Moi
play-setup-computer-south = { play-rival }
play-setup-game = Quelle partie ?
play-preset-standard = Classique
play-about-standard = Il faut 25 graines pour gagner.
play-preset-first-to-10 = Premier à 10
play-about-first-to-10 = Partie courte : 10 graines suffisent.
play-preset-small-board = Petit plateau
play-about-small-board = Partie plus courte, avec 3 graines par case.
play-preset-last-seed = Jusqu’à la dernière graine
play-about-last-seed = On continue après 25. On peut capturer toute une rangée.
play-preset-no-feeding = Sans nourrir
play-about-no-feeding = On n’est pas obligé de nourrir une rangée vide.
play-preset-own = Règles au choix
play-setup-own = Choisir chaque règle
play-setup-seeds = Graines par case
play-setup-seeds-number = { $number }
play-setup-finish = Graines pour gagner
play-setup-finish-number = { $number }
play-setup-finish-majority = Plus de la moitié
play-setup-finish-last-seed = Jusqu’à la dernière
play-setup-feeding = Faut-il nourrir une rangée vide ?
play-setup-feeding-true = Oui
play-setup-feeding-false = Non
play-setup-slam = Peut-on capturer toute la rangée adverse ?
play-setup-slam-captured = Oui
play-setup-slam-spared = Non
play-rules =
    { $finish ->
        [majority] Il faut plus de la moitié des graines.
        [last-seed] On joue jusqu’à la dernière graine.
       *[target] Le premier à { $finish } gagne.
    } { $feeding ->
       *[true] On doit nourrir une rangée vide.
        [false] Nourrir n’est pas obligatoire.
    } { $slam ->
       *[spared] Un grand chelem ne capture rien.
        [captured] Un grand chelem capture tout.
    }
