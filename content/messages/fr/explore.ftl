explore-finds =
    { $count ->
        [0] Nouveau
        [one] 1 trouvaille
       *[other] { $count } trouvailles
    }
explore-finished = Terminé
explore-more = D’autres enquêtes
explore-first = Les premières
explore-unknown = Ce lien ne mène à aucune enquête. Choisis-en une ici.
explore-tray = Ton panier
explore-empty = Tes trouvailles vont ici.
explore-gap = Encore à trouver
explore-none = rien
explore-sort = Ranger
explore-offer = Trouvé
explore-sow = Semer
explore-sowing = Regarde les graines tomber.
explore-clear = Remettre les graines
explore-twin = Tu l’as déjà. Regarde ce qui est entouré dans ton panier.
explore-plenty = Oui, mais tu en as assez comme ça. Cherche une autre sorte.
explore-set-out = Voici une trouvaille toute prête. Mets-la dans ton panier.
explore-full = Ton panier est plein !
explore-reason = Voici pourquoi.
explore-reason-again = Revoir pourquoi
explore-end = Tu as trouvé pourquoi !
explore-next = Ensuite
explore-all-done = Tu as terminé toutes les enquêtes.
explore-offers = Et si tu menais une enquête ?
