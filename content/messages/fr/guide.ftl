## Boutons

guide-play = Lancer
guide-pause = Pause
guide-forward = Avancer d’une graine
guide-back = Revenir
guide-hint = Indice
guide-yes = Oui
guide-no = Non
guide-speed =
    { $speed ->
        [slow] Lent
       *[steady] Moyen
        [quick] Rapide
    }
guide-speed-is = Vitesse : { $speed }
guide-modes = Comment apprendre ce coup
guide-mode-watch = Regarder
guide-mode-do = Faire
guide-mode-predict = Prévoir

## Consignes

guide-blank = à compléter
guide-tap-board = Touche le plateau.
guide-title-watch = Regarde la case à l’étoile.
guide-title-sowing = Une graine dans chaque case.
guide-title-capture = Y a-t-il une capture ?
guide-title-count-on = Pars de { $from }. Avance de { $won }.
guide-title-sweep = La partie est finie. Chaque rangée va dans son grenier.
guide-title-over = La partie est finie.
guide-title-done = Le coup est terminé !
guide-ask-lift = Touche la case à l’étoile pour prendre ses graines.
guide-ask-drop = Où va la graine suivante ? Touche la case.
guide-ask-guess = Pars de l’étoile. Où va tomber la dernière graine ?
guide-ask-landing-side = La dernière graine est-elle dans le camp adverse ?
guide-ask-side = La case à l’étoile est-elle dans le camp adverse ?
guide-ask-count = Y a-t-il deux ou trois graines dedans ?
guide-ask-store = Touche ton grenier pour chaque graine. Pars de { $from }.
guide-ask-walk-back = Recule. Touche la case juste avant.

## Ce qui s’est passé

guide-must-feed = L’autre rangée est vide. Ce coup doit la nourrir d’au moins une graine.
guide-lift =
    { $seeds ->
        [one] La graine va dans la main. Sa case est vide.
       *[other] Les { $seeds } graines vont dans la main. Leur case est vide.
    }
guide-drop = Graine { $hop }. Cette case en a maintenant { $seeds }.
guide-corner-drop = La graine { $hop } dépasse le grenier et tourne le coin.
guide-last-drop = La graine { $hop } est la dernière. Sa case en a maintenant { $seeds }.
guide-skip = Un tour complet ! On saute la case de départ. Elle reste vide.
guide-safe-own-side =
    { $mine ->
        [yes] La dernière graine est dans ton camp : pas de capture.
       *[no] La dernière graine est dans le camp de celui qui sème : pas de capture.
    }
guide-safe-too-few = { $before } + 1 = { $seeds }. Ce n’est ni deux ni trois : pas de capture.
guide-safe-too-many = { $before } + 1 = { $seeds }. C’est plus que trois : pas de capture.
guide-safe-grand-slam = Ce coup prendrait toutes les graines d’en face : c’est un grand chelem. Il ne capture rien, et les graines restent.
guide-gather = { $before } + 1 = { $seeds }. Ces { $seeds } graines sont capturées !
guide-gather-more = La case d’avant a { $seeds } graines. Elles sont capturées aussi !
guide-stop-own-side =
    { $mine ->
        [yes] Cette case est dans ton camp. La capture s’arrête là.
       *[no] Cette case est à celui qui sème. La capture s’arrête là.
    }
guide-stop-too-few = Ici, il y en a { $seeds } : moins de deux. La capture s’arrête là.
guide-stop-too-many = Ici, il y en a { $seeds } : plus de trois. La capture s’arrête là.
guide-store = { $counted }…
guide-stored = { $from } + { $won } = { $score }. Le score est maintenant de { $score }.
guide-sweep = Cette case va dans son grenier : { $from } + { $seeds } = { $score }.
guide-outcome =
    { $winner ->
        [you] Tu gagnes, { $most } à { $fewest }.
        [them] L’adversaire gagne, { $most } à { $fewest }.
        [south] Sud gagne, { $most } à { $fewest }.
        [north] Nord gagne, { $most } à { $fewest }.
       *[draw] Match nul, { $most } partout.
    }
guide-their-side = Oui, elle est dans le camp adverse.
guide-walked-back = Oui. C’est la case juste avant.
guide-guess-right = Oui ! La graine { $seeds } tombe juste ici.
guide-guess-wrong = La graine { $seeds } tombe dans une autre case. Suis les sauts pour voir où.

## Aide

guide-lift-star = Commence par la case qui a l’étoile.
guide-next-door = La graine suivante va juste à côté, dans la case entourée.
guide-start-stays-empty = C’est la case de départ : elle reste vide. Va à la case entourée.
guide-houses-only = Le grenier ne garde que les graines capturées. Sème dans les cases.
guide-guess-hint = Compte un saut par graine. Suis les flèches.
guide-which-row = Ta rangée est près de toi. Le camp adverse est en face.
guide-far-row = Regarde bien. Cette case est en face, dans le camp adverse.
guide-count-them = Compte les graines dorées, une par une.
guide-count-again = Recompte. Dans cette case, il y en a { $seeds }.
guide-walk-back = Recule d’une case, par où les graines sont venues.
guide-tap-store = Touche ton grenier pour y mettre une graine.
refused-not-your-house = Cette case est dans l’autre camp. Prends les graines dans ta rangée.
refused-empty-house = Cette case est vide. Il n’y a rien à semer.
refused-must-feed = L’autre rangée est vide : tu dois la nourrir. Cette case ne va pas jusque-là.
refused-game-over = La partie est finie. Il n’y a plus de coup à jouer.
refused-not-a-house = Ce n’est pas une case. Prends les graines dans ta rangée.

## Erreurs

slip-counts-lifted-house = La case de départ est vide. La graine 1 va dans la case d’à côté.
slip-sows-into-store = Le grenier ne garde que les graines capturées. Passe devant et tourne le coin.
slip-refills-start = Saute la case de départ. Elle reste vide : un tour a donc 11 cases.
slip-skips-house = Une case a été sautée. Chaque case reçoit une graine.
slip-drops-two = Cette case a déjà eu sa graine. La suivante va juste à côté.
slip-wrong-way = C’est dans l’autre sens. Suis les flèches.
slip-reads-far-row-backwards = Après le coin, va dans la case la plus proche. La rangée d’en face repart dans l’autre sens.
slip-tests-before-drop = Compte aussi la dernière graine : { $before } + 1 = { $seeds }.
slip-captures-own-side = Cette case est dans ton camp. Tu ne captures que dans le camp adverse.
slip-chain-forwards = Cette case vient après. Une chaîne recule, par où les graines sont venues.
slip-chain-jumps-gap = Une chaîne ne saute pas de case. Regarde la case juste avant.
