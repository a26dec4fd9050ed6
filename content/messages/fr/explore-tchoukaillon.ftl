tchoukaillon-title = Tchoukaillon
tchoukaillon-store = Grenier, qui en contient { $seeds }
tchoukaillon-house = Case { $hops } depuis le grenier, qui en contient { $seeds }
tchoukaillon-play = Vide chaque plateau. La dernière graine doit finir au grenier.
tchoukaillon-play-cue = Touche une case pour semer.
tchoukaillon-empty = Cette case est vide. Choisis-en une autre.
tchoukaillon-past = Trop de graines : la dernière dépasserait le grenier.
tchoukaillon-short = Pas assez de graines pour arriver au grenier.
tchoukaillon-stuck = Bloqué ! Touche « { $seeds } graines » et change d’ordre.
tchoukaillon-cleared = Ce plateau est vide. Garde-le, ou choisis-en un autre.
tchoukaillon-go-on = Il reste des graines dans les cases. Sème encore.
tchoukaillon-home = Les { $seeds } graines sont au grenier !
tchoukaillon-play-hint = Touche « { $seeds } graines ». Sème au plus près du grenier.
tchoukaillon-play-done = Bravo ! Si deux cases marchent, la plus proche passe avant.
tchoukaillon-build = Crée des plateaux qui se vident, de 1 à { $most } graines.
tchoukaillon-build-cue = Touche une case pour la remplir.
tchoukaillon-spent = Le grenier est vide. Touche − pour y remettre une graine.
tchoukaillon-bare = Mets d’abord une graine dans une case.
tchoukaillon-no-move = Rien à semer. Il faut 1 graine en case 1, ou 2 en case 2…
tchoukaillon-jams =
    { $left ->
        [one] Ça bloque : il reste 1 graine. Change quelque chose.
       *[other] Ça bloque : il reste { $left } graines. Change quelque chose.
    }
tchoukaillon-clears =
    { $seeds ->
        [one] Il se vide ! Voilà un plateau de 1 graine.
       *[other] Il se vide ! Voilà un plateau de { $seeds } graines.
    }
tchoukaillon-build-hint =
    { $seeds ->
        [1] De quelle case 1 graine arrive-t-elle au grenier ?
       *[other] Prends { $seeds } graines. Un coup doit laisser le plateau de { $fewer }.
    }
tchoukaillon-build-done = Tu les as tous : un seul plateau pour chaque nombre !
tchoukaillon-figure = Les plateaux qui se vident, depuis la case la plus éloignée : { $rows }
tchoukaillon-why = Pourquoi un seul plateau pour chaque nombre ?
tchoukaillon-way-back = On ne recule que d’une façon
tchoukaillon-way-back-reply = Oui ! Jouons à l’envers, pour voir.
tchoukaillon-none-seen = On n’en a pas trouvé d’autre
tchoukaillon-none-seen-reply = Il y a beaucoup de plateaux. Un autre peut-il se cacher ?
tchoukaillon-no-choice = Une seule case peut se jouer
tchoukaillon-no-choice-reply = Ici, deux cases peuvent se jouer. Ce n’est donc pas ça.
tchoukaillon-think = Joue un coup sur le plateau de { $seeds }. Lequel obtiens-tu ?
tchoukaillon-first = Le plateau de { $seeds } devient celui de { $fewer }. Peux-tu revenir ?
tchoukaillon-one-a-move = Chaque coup met 1 graine au grenier. Un plateau de { $seeds } doit donc devenir un plateau de { $fewer } qui se vide.
tchoukaillon-trail = Un coup laisse une trace. Sa case est vide, et chaque case plus proche du grenier a reçu une graine.
tchoukaillon-nearest = Il vient donc de la case vide la plus proche. Pas de la case { $further } : il y aurait une graine en case { $hops }.
tchoukaillon-undo = Ramasse la trace et remets-la dans cette case. Pas le choix ! Un seul plateau de { $seeds } pouvait y mener.
tchoukaillon-all = Pars du plateau vide et recule coup par coup. Il n’y a jamais le choix : un seul plateau par nombre.
