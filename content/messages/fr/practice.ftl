practice-choose = Ou choisis toi-même
practice-today-about = Cinq minutes pour réviser. Gagne des étoiles, et arrose tes plantes.
practice-level = Niveau { $level }
practice-mastered = Compétence acquise
practice-unknown = Ce lien demande une compétence qui n’existe pas ici. Choisis-en une plus bas.
practice-again = Encore une série
practice-finished = Série terminée !
practice-tally = { $alone ->
    [0] Tu as fait les { $of } questions jusqu’au bout.
    [one] Tu as réussi { $alone } question sur { $of } sans aide.
   *[other] Tu as réussi { $alone } questions sur { $of } sans aide.
}
practice-new-star = Une nouvelle étoile : { $skill }
practice-new-level = { $skill } : tu passes au niveau { $level }
practice-stars = { $unit } : { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $of }
practice-no-stars = { $unit } : continue pour gagner des étoiles.
practice-puzzle = Et maintenant, un défi
