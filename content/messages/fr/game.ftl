## Le jeu d’une leçon. $name est le nom de l’animal.

game-ask =
    { $goal ->
        [take] À toi. Prends une case.
        [star] À toi. Vise une étoile.
       *[capture] À toi. Capture si tu peux.
    }
game-rival-turn = { $name } joue.
game-to-go = Encore { $left } jusqu’au drapeau.
game-you-get = Pour toi : { $won }
game-rival-gets = Pour { $name } : { $won }
game-missed = Pas cette fois.
game-hint = Essaie la case entourée.
game-empty = Cette case est vide.
game-over =
    { $winner ->
        [south] Tu as gagné ! Bien joué !
        [north] { $name } a gagné. On rejoue ?
       *[draw] Match nul ! On rejoue ?
    }
game-scores = Toi : { $south }. { $name } : { $north }.
game-turns = Coups qui restent : { $left }
