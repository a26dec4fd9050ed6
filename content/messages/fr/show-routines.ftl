show-chooser = Que faire
show-with-board = Avec le plateau
show-with-apparatus = Avec des graines
show-do-move = Jouer un coup
show-do-ask = Poser une question
show-do-flash = Case éclair
show-do-cover = Cacher une case
show-do-set-up = Modifier le plateau
show-do-split = Décomposer un tas
show-do-deal = Distribuer
show-do-groups = Groupes égaux
show-do-pairs = Paires
show-do-frames = Boîtes de dix
show-do-worths = 100, 10 et 1
show-make = Créer une question avec ce plateau
show-set-up-hidden = Touchez une case ou un grenier.
show-bad-setting = L’adresse contient « { $given } », qui ne peut pas être montré. Ce réglage est ignoré.

show-think = Réfléchir
show-thinking = Réfléchissez en silence. Rien ne presse.
show-reveal = Dévoiler
show-go-on = Continuer
show-next-question = Question suivante
show-skip = Passer
show-ask-a-move = Ou touchez une case pour étudier son coup.
show-row = Combien y a-t-il de graines dans la rangée de { show-side } ?
show-row-answer = La rangée de { show-side } a { board-seeds } en tout.
show-fuller = Quelle rangée a le plus de graines ? Combien de plus ?
show-fuller-answer =
    { $side ->
        [neither] Les deux rangées en ont autant.
       *[other] La rangée de { show-side } en a { $seeds } de plus.
    }
show-landing-answer = La graine { $seeds } est la dernière. Elle tombe dans la case { $letter } de { show-side }.
show-captured = On sème la case à l’étoile. Combien de graines sont capturées ?
show-captured-answer = { show-side } capture { board-seeds }.
show-score = On sème la case à l’étoile. Combien de graines { show-side } aura-t-il capturées en tout ?
show-score-answer = { show-side } a capturé { board-seeds } en tout.

show-question = Question { $number } sur { $of }
show-answer = Réponse : { $answer }
show-set-over = C’était la dernière question. Bravo !
show-right = juste
show-plain-board = Montrer plutôt un plateau

show-flash = Montrer
show-flash-again = Montrer encore
show-flash-choose = Touchez une case pour la montrer deux secondes.
show-flash-a-house = Touchez une case, et non un grenier.
show-flash-ready = Préparez-vous à regarder.
show-flash-look = Regardez !
show-flash-how-many = Combien de graines avez-vous vues ? Comment étaient-elles rangées ?
show-flash-which = Quel nombre avez-vous vu ?
show-flash-answer = Vous avez vu { board-seeds }.
show-flash-number = Le nombre était { $seeds }.
show-cover-choose = Touchez ce que vous voulez cacher.
show-cover-ask = Combien de graines sont cachées ?
show-cover-answer =
    { $seeds ->
        [one] { $seeds } graine était cachée.
       *[other] { $seeds } graines étaient cachées.
    }
show-cover-whole = Les cases et les greniers ont { board-seeds } en tout.
show-worth-covered = { worth-name }, { board-covered }

show-kit =
    { $kit ->
        [deal] Distribuons le tas : autant dans chaque case.
        [groups] Chaque case reçoit un groupe. Combien de groupes peut-on faire ?
        [pairs] Rangeons les graines par paires. En reste-t-il une ?
        [frames] Touchez une boîte pour ajouter une graine. Combien pour faire dix ?
        [lay] Touchez une case pour ajouter une graine. Quel est le nombre ?
        [pack] Une flèche échange dix graines contre une. Le nombre change-t-il ?
        [unpack] Une flèche casse une graine en dix. Le nombre change-t-il ?
       *[split] Touchez les deux cases pour décomposer le tas. Y a-t-il une autre façon ?
    }
show-kit-move = Déplacer
show-kit-flash = Éclair
show-kit-cover = Cacher
show-setting-seeds = Graines
show-setting-size =
    { $kit ->
        [groups] Par case
       *[deal] Cases
    }
show-handles-lay = Ajouter, enlever
show-handles-pack = Échanger
show-handles-unpack = Casser
show-too-few = Il n’y a pas assez de graines pour cela.
