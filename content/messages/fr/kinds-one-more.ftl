one-more-prompt = Une graine de plus dans la case à l’étoile. Ça fait combien ?
one-more-dropped = Un de plus que { $before }, c’est { $seeds }.
one-more-together = Pas tout à fait. Mettons la graine, et comptons.
one-more-think = Combien y en a-t-il dans la case ? Quel nombre vient juste après ?
one-more-first = La case en a { $before }. Dis le nombre qui vient juste après { $before }.
is-captured-prompt = Pars de l’étoile. Y a-t-il une capture ?
is-captured-won = Oui ! { $before } + 1 = { $seeds } dans le camp adverse : tu captures { $seeds } graines.
is-captured-think = Où tombe la dernière graine ? Dans le camp adverse ? Ça fait deux ou trois ?
is-captured-first =
    { $side ->
        [south] La dernière graine tombe dans la case entourée. Dans quel camp ?
       *[north] La dernière graine tombe dans la case entourée, en face. Combien font { $before } + 1 ?
    }
add-one-prompt = Mets une graine de plus dans la case.
add-one-only = Une de plus, c’est une seule graine dorée.
add-one-think = Une de plus, ça fait combien de nouvelles graines ?
add-one-how-many = Combien y en a-t-il dans la case maintenant ?
