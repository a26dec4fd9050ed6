## The tales. See “Writing a story” in docs/content.md.

story-gain-bus =
    Le bus a { $big } passagers. { $small } { $small ->
        [one] autre monte
       *[other] autres montent
    }. Combien y en a-t-il maintenant ?
story-gain-garden =
    Il y a { $big } oiseaux dans l’arbre. { $small } { $small ->
        [one] autre arrive
       *[other] autres arrivent
    }. Combien sont-ils maintenant ?
story-gain-game = Yao a { $big } graines. Il en gagne encore { $small }. Combien en a-t-il maintenant ?
story-loss-bus =
    Le bus a { $big } passagers. À l’arrêt, { $small } { $small ->
        [one] passager descend
       *[other] passagers descendent
    }. Combien en reste-t-il ?
story-loss-market = Awa a { $big } oranges. Elle en vend { $small }. Combien lui en reste-t-il ?
story-loss-garden =
    Il y a { $big } oiseaux dans l’arbre. { $small } { $small ->
        [one] oiseau s’envole
       *[other] oiseaux s’envolent
    }. Combien en reste-t-il ?
story-both-market = Awa achète { $big } oranges, et Yao en achète { $small }. Combien d’oranges en tout ?
story-both-garden = Il y a { $big } oiseaux dans l’arbre, et { $small } par terre. Combien d’oiseaux en tout ?
story-gained-bus = Le bus a { $small } passagers. D’autres montent : il en a alors { $big }. Combien sont montés ?
story-gained-game = Yao a { $small } graines. Il en gagne d’autres : il en a alors { $big }. Combien en a-t-il gagné ?
story-lost-market = Awa a { $big } oranges. Elle en vend, et il lui en reste { $small }. Combien en a-t-elle vendu ?
story-lost-garden = Il y a { $big } oiseaux. Certains s’envolent, et il en reste { $small }. Combien sont partis ?
story-rest-bus = Le bus a { $big } passagers en tout, et { $small } sont debout. Combien sont assis ?
story-rest-market = Awa et Yao ont { $big } oranges en tout. Awa en a { $small }. Combien Yao en a-t-il ?
story-before-gain-bus = Le bus prend { $small } passagers de plus. Il en a alors { $big }. Combien en avait-il avant ?
story-before-gain-game = Yao gagne encore { $small } graines. Il en a maintenant { $big }. Combien en avait-il avant ?
story-before-loss-market = Awa vend { $small } oranges, et il lui en reste { $big }. Combien en avait-elle avant ?
story-before-loss-garden = { $small } oiseaux s’envolent de l’arbre, et il en reste { $big }. Combien étaient-ils avant ?
story-gap-market = Awa a { $big } oranges, et Yao en a { $small }. Combien Awa en a-t-elle de plus ?
story-gap-game = Awa gagne { $big } graines, et Yao en gagne { $small }. Combien Awa en a-t-elle de plus ?
story-fewer-market = Awa a { $big } oranges. C’est { $small } de plus que Yao. Combien Yao en a-t-il ?
story-fewer-game = Awa gagne { $big } graines. C’est { $small } de plus que Yao. Combien Yao en gagne-t-il ?
story-two-steps-bus = Le bus a { $big } passagers. { $small } descendent, puis { $third } montent. Combien sont-ils maintenant ?
story-two-steps-garden = Il y a { $big } oiseaux. { $small } s’envolent, puis { $third } arrivent. Combien sont-ils maintenant ?
story-solved =
    { $setting ->
        [bus] La réponse est { $answer } { $answer ->
            [one] passager
           *[other] passagers
        }.
        [market] La réponse est { $answer } { $answer ->
            [one] orange
           *[other] oranges
        }.
        [garden] La réponse est { $answer } { $answer ->
            [one] oiseau
           *[other] oiseaux
        }.
       *[game] La réponse est { $answer } { $answer ->
            [one] graine
           *[other] graines
        }.
    }

## Pictures, hints and replies

story-setting =
    { $setting ->
        [bus] Un bus
        [market] Un étal du marché
        [garden] Un arbre dans un jardin
       *[game] Un plateau d’awalé
    }
story-child =
    { $who ->
        [first] Awa
       *[second] Yao
    }
story-cue = Joue l’histoire. Touche pour ajouter, et − pour enlever.
story-cue-back = Les graines montrent la fin. Reviens au début.
story-acted = Oui, les graines vont avec l’histoire.
story-which = Quel calcul raconte l’histoire ?
story-chosen = Ce calcul raconte l’histoire. Trouve le nombre qui manque.
story-not-that = Ce calcul raconte une autre histoire. Regarde les graines.
story-choose-again = Quel calcul raconte ce qui s’est passé ?
story-think =
    { $plot ->
        [both] Cherche-t-on une partie, ou le tout ?
        [rest] Quel nombre est le tout ? Lequel est une partie ?
        [gained] Combien y en a-t-il au début ? Et à la fin ?
        [lost] Combien y en a-t-il au début ? Et à la fin ?
        [before-gain] Avant, y en avait-il plus, ou moins ?
        [before-loss] Avant, y en avait-il plus, ou moins ?
        [gap] Combien en faut-il à Yao pour en avoir autant qu’Awa ?
        [fewer] Qui en a le plus, Awa ou Yao ?
        [two-steps] Il se passe deux choses. Laquelle d’abord ?
       *[other] À la fin, y en aura-t-il plus, ou moins ?
    }
story-how =
    { $plot ->
       *[gain] Pars de { $big }. Ajoutes-en { $small }.
        [loss] Pars de { $big }. Enlèves-en { $small }.
        [both] Une partie, c’est { $big }. Ajoute l’autre : { $small }.
        [gained] Pars de { $small }. Compte les graines qui arrivent, jusqu’à en avoir { $big }.
        [lost] Pars de { $big }. Compte les graines qui partent : il doit en rester { $small }.
        [rest] Une partie, c’est { $small }. Compte ce qui manque pour faire { $big }.
        [before-gain] À la fin, il y en a { $big }. Enlève les { $small } qui sont arrivées.
        [before-loss] À la fin, il y en a { $big }. Remets les { $small } qui sont parties.
        [gap] Yao en a { $small }. Compte ce qui manque pour faire { $big }.
        [fewer] Awa en a { $big }. Yao en a moins : enlèves-en { $small }.
        [two-steps] Pars de { $big }. Enlèves-en { $small }, puis ajoutes-en { $third }.
    }
story-told = L’histoire donne déjà { $told }. On cherche un autre nombre.
story-half-told = Jusque-là, c’est juste. Mais ensuite, d’autres arrivent.
story-other-way =
    { $way ->
        [on] Ça, c’est enlever, mais rien ne part. Jouons l’histoire.
       *[other] Ça, c’est ajouter, mais il y en a qui partent. Jouons l’histoire.
    }
slip-follows-word =
    { $way ->
        [on] Un mot fait penser à enlever. Mais regarde toute l’histoire.
       *[other] Un mot fait penser à ajouter. Mais regarde toute l’histoire.
    }
why-not-add-prompt = Awa a { $big } graines, { $small } de plus que Yao. Comment trouver celles de Yao, et pourquoi ?
why-not-add-fewer = J’enlève : Yao en a moins
why-not-add-word = J’ajoute : on dit « de plus »
why-not-add-order = J’enlève : le grand est en premier
why-not-add-think = Qui en a le plus, Awa ou Yao ?
why-not-add-first = Les { $small } graines dorées sont celles qu’Awa a en plus. Yao ne les a pas.
why-not-add-told = C’est Awa qui en a plus. Yao en a { $small } de moins, donc { $answer }.
why-not-add-not-word = En ajoutant, Yao en aurait { $sum }. Mais c’est Awa qui en a plus.
why-not-add-not-order = L’ordre des nombres ne dit rien. Regarde qui en a le plus.
