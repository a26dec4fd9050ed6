## A stop on the path of lessons

home-next = À toi !
home-started = Leçon commencée
home-done = Leçon terminée
home-mastered = Tu sais bien le faire

## The board to touch

home-tap = Touche une case entourée d’or.
home-other-side = C’est au tour de l’autre camp.
home-restart = Recommencer
home-over =
    { $winner ->
        [south] Sud gagne, { $south } à { $north } !
        [north] Nord gagne, { $north } à { $south } !
       *[draw] Match nul : { $south } partout !
    }
home-refused-store = Le grenier garde les graines capturées. Touche une case entourée.
home-refused-not-your-house = Cette rangée attend son tour. Touche une case entourée.
home-refused-empty-house = Cette case est vide. Touche une case entourée.
home-refused-must-feed = L’autre rangée est vide : il faut la nourrir. Touche une case entourée.

## The garden

home-garden = Ton jardin
home-garden-about = Chaque compétence est une plante. Elle pousse quand tu apprends.
home-today-due = Cinq minutes pour arroser tes plantes.
home-today-done = Tes plantes ont assez d’eau. À bientôt !
home-plant-seed = Pas encore semée
home-plant-sprout = Elle germe
home-plant-leaves = En feuilles
home-plant-bud = En bouton
home-plant-flower = En fleur
