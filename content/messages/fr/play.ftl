## $who vaut you, computer, south ou north.

play-rival =
    { $level ->
        [2] Koko
        [3] Lili
        [4] Otto
        [5] Ananse
       *[1] Pip
    }
play-player =
    { $who ->
       *[you] Toi
        [computer] { play-rival }
        [south] Sud
        [north] Nord
    }
play-turn =
    { $who ->
       *[you] À toi. Choisis une case de ta rangée.
        [south] À Sud de jouer, dans la rangée du bas.
        [north] À Nord de jouer, dans la rangée du haut.
    }
play-thinking = { play-rival } réfléchit…
play-aim =
    { $finish ->
       *[goal] Pour gagner, il faut capturer { $goal } { $goal ->
            [one] graine
           *[other] graines
        }.
        [last-seed] On joue jusqu’à la dernière graine. Le grenier le plus rempli gagne.
    }
play-sowing =
    { $who ->
       *[you] Tu sèmes
        [computer] { play-rival } sème
        [south] Sud sème
        [north] Nord sème
    } { $seeds ->
        [one] 1 graine
       *[other] { $seeds } graines
    } depuis la case { $from }.
play-told =
    { $who ->
       *[you] Tu as
        [computer] { play-rival } a
        [south] Sud a
        [north] Nord a
    } semé { $seeds ->
        [one] 1 graine
       *[other] { $seeds } graines
    } de la case { $from } à la case { $to }{ $captured ->
        [0] .
       *[other] . Capture : { $captured } graines.
    }
play-you-captured = Tu as capturé { $captured } graines.
play-undone = Le coup est annulé.
play-stuck = L’ordinateur n’a pas pu choisir son coup. Réessaie, ou joue à deux.

## Boutons et panneau

play-undo = Annuler
play-hint = Indice
play-do-new = Nouvelle partie
play-do-again = Rejouer
play-stop = Arrêter et compter
play-decline = Continuer
play-count-rows = Compter les rangées
play-do-review = Bilan
play-do-watch = Revoir cette partie
play-pace = Vitesse
play-pace-slow = Lent
play-pace-steady = Moyen
play-pace-quick = Rapide
play-pace-instant = Direct
play-moves = Coups joués
play-no-moves = Aucun coup pour l’instant.
play-listed =
    { $who ->
       *[you] Toi
        [computer] { play-rival }
        [south] Sud
        [north] Nord
    } : { $from }{ $captured ->
        [0] {""}
       *[other] , { $captured } graines capturées
    }

## Indices

play-hinting = Je cherche un bon coup…
play-no-hint = Pas d’indice cette fois-ci.
play-hint-wins = Essaie la case { $letter }. Ce coup gagne la partie !
play-hint-draws = Essaie la case { $letter }. Ce coup t’assure le match nul.
play-hint-loses = Quoi que tu joues, la partie s’arrête et l’adversaire gagne. Joue la case { $letter } pour finir.
play-hint-endangered = Essaie la case { $letter }. L’adversaire pourra gagner, mais aucun coup ne l’en empêche.
play-hint-captures = Essaie la case { $letter }. Ce coup capture { $seeds } graines.
play-hint-only = Joue la case { $letter }. C’est ton seul coup possible.
play-hint-prepares = Essaie la case { $letter }. Quoi que fasse l’adversaire, tu pourras capturer au moins { $seeds } graines.
play-hint-holds = Essaie la case { $letter }. Tu restes dans la partie. Un autre coup laisserait l’adversaire gagner.
play-hint-safe = Essaie la case { $letter }. Tu ne laisses rien à capturer. Un autre coup offrirait { $seeds } graines.
play-hint-safer = Essaie la case { $letter }. Tu peux perdre { $seeds } graines, mais un autre coup en offrirait plus.
play-hint-quiet = Essaie la case { $letter }. C’est sans danger, et tes graines seront bien placées pour la suite.
play-hint-later = Essaie la case { $letter }. Tu peux perdre { $seeds } graines, mais c’est le mieux pour la suite.

## Compte avec moi

play-counting = Compte avec moi
play-counting-means = Trouve la case d’arrivée ou ton nouveau score avant de les voir.
play-ask-landing =
    { $seeds ->
        [one] Où va tomber cette graine ? Choisis la case.
       *[other] { $seeds } graines. Où va tomber la dernière ? Choisis la case.
    }
play-ask-elsewhere = Les graines partent d’ici. Choisis la case où tombe la dernière.
play-ask-score = Tu avais { $from }. Tu captures { $won } graines. Quel est ton score ?
play-score-right = Oui ! { $from } + { $won } = { $score }.
play-score-wrong = Ce n’est pas { $given }. Avance sur la piste : { $from } + { $won } = { $score }.
play-score-counts-houses = Compte les graines, pas les cases : { $from } + { $won } = { $score }.
play-score-swaps-tens-and-ones = D’abord les dizaines, puis les unités : { $score }, et non { $given }.

## La fin

play-offer = On s’arrête là ?
play-offer-why = Chacun a joué 20 coups sans capture. Si on s’arrête, chacun garde sa rangée.
play-over = La partie est finie.
play-winner =
    { $who ->
       *[you] Tu as gagné !
        [computer] { play-rival } a gagné. Belle partie !
        [south] Sud a gagné !
        [north] Nord a gagné !
        [draw] Match nul !
    }
play-ending-majority =
    { $who ->
       *[you] Tu as
        [computer] { play-rival } a
        [south] Sud a
        [north] Nord a
    } capturé plus de la moitié des graines.
play-ending-target =
    { $who ->
       *[you] Tu as
        [computer] { play-rival } a
        [south] Sud a
        [north] Nord a
        [draw] Les deux camps ont
    } atteint { $goal }.
play-ending-no-seeds =
    { $who ->
       *[you] Tu n’as
        [computer] { play-rival } n’a
        [south] Sud n’a
        [north] Nord n’a
    } plus de graines à semer.
play-ending-cannot-feed =
    { $who ->
       *[you] Tu ne peux
        [computer] { play-rival } ne peut
        [south] Sud ne peut
        [north] Nord ne peut
    } pas nourrir la rangée vide : aucune graine n’y arrive.
play-ending-repetition = La même position est revenue.
play-ending-agreement = Vous avez décidé d’arrêter.
play-ending-captured =
    Un grand chelem a capturé toute la rangée. { $why ->
       *[no-seeds] { play-ending-no-seeds }
        [majority] { play-ending-majority }
        [target] { play-ending-target }
    }
play-ending-spared =
    Le grand chelem n’a rien capturé. { $why ->
       *[cannot-feed] { play-ending-cannot-feed }
        [repetition] { play-ending-repetition }
    }
play-sum =
    { $who ->
       *[you] Toi
        [computer] { play-rival }
        [south] Sud
        [north] Nord
    } : { $row ->
        [0] { $score }
       *[other] { $store } + { $row } = { $score }
    }.

## Bilan

play-review = Les moments importants
play-review-coming = Je revois la partie…
play-review-none = Il n’y a pas eu de grande occasion dans cette partie. Joues-en une autre !
play-review-failed = L’ordinateur n’a pas pu revoir cette partie. Recharge la page pour réessayer.
play-moment = Coup { $number }.
play-moment-next = Moment suivant
play-moment-missed =
    Ici, { $who ->
       *[you] tu as
        [south] Sud a
        [north] Nord a
    } joué la case { $letter }. Peux-tu trouver mieux ?
play-moment-found =
    Ici, { $who ->
       *[you] tu as
        [south] Sud a
        [north] Nord a
    } trouvé un très bon coup. Peux-tu le retrouver ?

## Revoir et partager

play-replay-at = Coup { $at } sur { $of }
play-replay-first = Aller au début
play-replay-back = Reculer d’un coup
play-replay-roll = Lecture
play-replay-pause = Pause
play-replay-forward = Avancer d’un coup
play-replay-last = Aller à la fin
play-do-take-over = Jouer à partir d’ici
play-do-own = Revenir à ma partie
play-share = Partager cette partie
play-share-link = Lien vers ces coups
play-set-aside = Ta partie précédente est gardée.
play-do-earlier = Reprendre ma partie précédente
play-counting-for-two = Dans une partie à deux, les réponses ne sont pas enregistrées.
play-saved-unreadable = La partie enregistrée est illisible. Elle est conservée, et en voici une nouvelle.
play-link-broken = Ce lien ne s’ouvre pas.
play-link-newer = Il vient d’une version plus récente de ce site.
play-link-no-game = Il ne contient pas de partie.
play-link-cut = Il a été coupé. Demande le lien entier.
play-link-doubt = Ce lien ne contient aucun coup : il a peut-être été coupé. Si ce n’est pas la bonne partie, demande le lien entier.
play-link-length = Il a été coupé ou modifié. Coups annoncés : { $expected }. Coups trouvés : { $found }.
play-link-option = « { $name } » ne peut pas valoir « { $found } ».
play-link-position-field-count = Sa position doit donner douze cases, deux greniers, puis S ou N.
play-link-position-not-a-count = Dans sa position, une case ou un grenier n’est pas un nombre entier.
play-link-position-not-a-side = Sa position doit finir par S ou N.
play-link-position-no-seeds = Sa position n’a aucune graine.
play-link-position-too-many-seeds = Sa position a plus de 48 graines.
play-link-not-a-house = Le coup { $number } est « { $letter } » : aucune case ne porte cette lettre.
play-link-not-your-house = Le coup { $number } est { $letter } : c’est une case de l’adversaire.
play-link-empty-house = Le coup { $number } est { $letter } : cette case est vide à ce moment-là.
play-link-must-feed = Le coup { $number } est { $letter } : il ne nourrit pas la rangée vide.
play-link-game-over = Le coup { $number } vient après la fin de la partie.
