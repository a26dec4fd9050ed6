puzzles-title = { $theme } · { $number }
puzzles-house =
    { $state ->
        [alone] { $title }, réussi sans aide
        [helped] { $title }, réussi avec aide
       *[open] { $title }
    }
puzzles-count =
    { $done ->
        [one] { $done } réussi sur { $of }
       *[other] { $done } réussis sur { $of }
    }
puzzles-start = Commence ici
puzzles-carry-on = Ton prochain défi
puzzles-today =
    { $state ->
        [solved] Défi du jour : réussi !
       *[open] Défi du jour
    }
puzzles-explore = Enquêtes
puzzles-explore-about = Trouve tout
puzzles-all = Tous les défis
puzzles-all-solved = Tu as réussi les { $of } défis. Bravo !
puzzles-unknown = Aucun défi ne s’appelle « { $id } ». Vérifie le lien, ou choisis un défi ci-dessous.
puzzles-key-alone = Réussi sans aide
puzzles-key-helped = Réussi avec aide

puzzles-about-capture = Fais 2 ou 3 dans le camp adverse.
puzzles-about-biggest = Quel coup rapporte le plus ?
puzzles-about-chain = Capture case après case.
puzzles-about-before = Comment était le plateau avant ?
puzzles-about-save = Repère le danger et évite-le.
puzzles-about-feed = Donne des graines à un camp vide.
puzzles-about-grand-slam = Qui veut tout prendre n’a rien.
puzzles-about-lap = Fais le tour du plateau, et continue.
puzzles-about-trap = Prépare ton coup, puis capture.
puzzles-about-win = Gagne en deux ou trois coups.

puzzle-theme-capture = Capture
puzzle-theme-biggest = La plus grosse capture
puzzle-theme-chain = Chaîne
puzzle-theme-save = Sauve une case
puzzle-theme-feed = Nourris
puzzle-theme-grand-slam = Pas de grand chelem
puzzle-theme-lap = Tour complet
puzzle-theme-before = Juste avant
puzzle-theme-trap = Tends un piège
puzzle-theme-win = Gagne la partie
