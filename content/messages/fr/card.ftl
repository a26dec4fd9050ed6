card-check = Vérifier
card-tap-several = Touche-les, puis vérifie.
card-next = Suite
card-try-again = Réessayer
card-my-turn = À moi
card-more = Refaire
card-show-me = Montre-moi
card-example = Exemple
card-chart = Un morceau du tableau des nombres
card-progress = Terminé : { $done } sur { $of }
card-question = Question { $number } sur { $of }
card-finished = Bravo !
card-finished-all =
    { $of ->
        [one] Tu as terminé.
       *[other] Tu as terminé les { $of } questions.
    }
pad-answer = Ta réponse
pad-erase = Effacer
unreadable-empty = Touche d’abord un nombre.
unreadable-several-numbers = Écris un seul nombre, sans espace.
unreadable-not-whole = Écris un nombre entier, comme 4 ou 12.
unreadable-too-large = Ce nombre est trop grand. Essaie un nombre plus court.
unreadable-not-digits = Écris seulement des chiffres, comme 4 ou 12.
unreadable-nothing-picked = Touche d’abord tes choix. Vérifie ensuite.
