times-array = { $groups } × { $each }, en rangées de { $each } graines
times-solved = { $groups } fois { $each }, ça fait { $total }.
times-think = De combien en combien peux-tu compter ?
times-first = La première rangée fait { $each }. Puis ajoute { $each } par rangée.
times-added = Ça, c’est { $groups } + { $each }. Ici, il y a { $groups } groupes de { $each }.
times-one-short = Ça, c’est { $fewer } × { $each }. Il reste un groupe à compter.
times-one-over = Ça, c’est { $more } × { $each } : un groupe de trop. Il n’y en a que { $groups }.
times-by-ones = Un groupe, c’est { $each } graines, pas une seule.
times-known-think =
    { $way ->
        [more] Tu as déjà { $from }. Combien de graines en plus ?
       *[fewer] Tu pars de { $from }. Combien de graines en moins ?
    }
times-known-first =
    { $way ->
        [more] Pars de { $from }. Ajoute { $each } par groupe doré.
       *[fewer] Pars de { $from }. Enlève { $each } par rangée vide.
    }
build-table-prompt = Fais { $groups } × { $each }. Touche une case pour y mettre { $each } graines.
build-table-think = Chaque case en reçoit { $each }. Combien de cases faut-il ?
build-table-off = Ça, c’est { $full } × { $each }. Il faut { $groups } cases de { $each }.
build-table-more = { $groups } × { $each } = { $total }. Et avec une case de plus ?
turn-array-prompt = Voici { $groups } rangées de { $each }. Combien de graines ?
turn-array-turned = Le rectangle a tourné. Combien de rangées a-t-il ?
turn-array-figure = Les mêmes { $total } graines, en rangées de { $groups }
turn-array-solved = { $each } rangées de { $groups } : toujours { $total } graines.
turn-array-before = Avant, il y avait { $groups } rangées. Maintenant, c’est { $groups } par rangée.
turn-array-all = { $total }, c’est le nombre de graines. Compte les rangées.
turn-array-think = Les colonnes sont devenues des rangées. Combien y en avait-il ?
turn-array-first = Voici une rangée de { $groups }. Continue vers le bas.
near-fact-prompt = { $known } × { $each } = { $from }. Sers-t’en pour trouver { $groups } × { $each }.
near-fact-figure = Il y avait { $known } rangées de { $each }. Il y en a maintenant { $groups }
table-fact-prompt = Multiplie.
table-fact-turn = { $groups } × { $each } donne le même résultat. Une rangée fait { $each }.
why-turn-prompt = Pourquoi { $groups } × { $each } est-il égal à { $each } × { $groups } ?
why-turn-same = C’est le même rectangle
why-turn-any = L’ordre ne compte jamais
why-turn-added = Les deux font { $sum }
why-turn-before = Voici { $groups } rangées de { $each }. Regarde aussi les colonnes.
why-turn-told = Le rectangle tourne : rien en plus, rien en moins. Toujours { $total }.
why-turn-not-any = Tu peux enlever { $groups } graines de { $each }, mais pas { $each } de { $groups }.
why-turn-think = Que verrais-tu en tournant le dessin sur le côté ?
