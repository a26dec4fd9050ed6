puzzle-ask-review = Trouve un bon coup.
puzzle-think-review = Que peux-tu capturer ? Et l’adversaire, juste après ?
puzzle-right-review =
    { $captured ->
        [0] Oui ! C’est un bon coup.
       *[other] Oui ! Ce bon coup capture { $captured } graines.
    }
puzzle-short-review = Ce coup est possible, mais il y en a un meilleur.
puzzle-right-win = Oui ! Tu gagnes la partie avec un score de { $score }.
puzzle-ends-game = Ce coup termine la partie trop tôt.
