## A stop on the path of lessons

home-next = À toi !
home-started = Leçon commencée
home-done = Leçon terminée
home-mastered = Tu sais bien le faire

## The board to touch

home-tap = Touche une case entourée d’or.
home-other-side = C’est au tour de l’autre camp.
home-restart = Recommencer
home-refused-store = Le grenier garde les graines capturées. Touche une case entourée.
home-refused-not-your-house = Cette rangée attend son tour. Touche une case entourée.
home-refused-empty-house = Cette case est vide. Touche une case entourée.
home-refused-must-feed = L’autre rangée est vide : il faut la nourrir. Touche une case entourée.

## The garden

home-garden = Ton jardin
home-garden-about = Chaque leçon a sa plante. Elle pousse quand tu t’entraînes.
home-today-due = Cinq minutes pour arroser tes plantes.
home-today-done = Tes plantes ont assez d’eau. À bientôt !
home-plant-seed = Pas encore semée
home-plant-sprout = En germe
home-plant-leaves = En feuilles
home-plant-bud = En bouton
home-plant-flower = En fleur
