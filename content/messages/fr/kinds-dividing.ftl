dividing-array = { $total } graines, en rangées de { $divisor }
dividing-prompt =
    { $way ->
        [shares] Combien chaque case en a-t-elle reçu ?
        [groups] Combien de groupes de { $divisor } as-tu faits ?
       *[rows] { $total } graines, { $divisor } par rangée. Combien de rangées pleines ?
    }
dividing-solved =
    { $way ->
        [shares] Chacune des { $divisor } cases en reçoit { $quotient }.
        [groups] Avec { $total } graines, on fait { $quotient } groupes de { $divisor }.
       *[rows] Avec { $total } graines, on remplit { $quotient } rangées de { $divisor }.
    }
dividing-think = Compte de { $divisor } en { $divisor }. Combien de fois, sans dépasser { $total } ?
dividing-first =
    { $way ->
        [shares] Une par case, ça fait { $divisor }. Recommence.
        [groups] Un groupe a { $divisor } graines. Compte les groupes.
       *[rows] Une rangée a { $divisor } graines. Compte les rangées.
    }
dividing-goes-on =
    { $way ->
        [shares] Il en resterait { $over } : on peut encore distribuer.
        [groups] Il en resterait { $over } : assez pour un groupe de plus.
       *[rows] Il en resterait { $over } : assez pour une rangée de plus.
    }
dividing-runs-out = Il faudrait { $needed } graines. Il n’y en a que { $total }.
dividing-took-once = Ça, c’est { $total } − { $divisor }. Combien de fois peux-tu prendre { $divisor } ?
dividing-left-prompt = Combien en reste-t-il ?
dividing-left-think = Sur les { $total } graines, combien ont servi ?
dividing-used = { $used } graines ont servi. Compte de { $used } jusqu’à { $total }.
dividing-lacking = Ça, c’est ce qui manque pour continuer. Compte ce qui reste.
dividing-left-solved =
    { $way ->
        [shares] Il en reste { $left } : pas assez pour chaque case.
        [groups] Il en reste { $left } : pas assez pour un autre groupe.
       *[rows] Il en reste { $left } : pas assez pour une autre rangée.
    }
deal-out-prompt =
    { $left ->
        [0] Distribue { $total } graines en { $divisor } parts égales.
       *[other] Distribue { $total } graines en parts égales. Il peut en rester.
    }
deal-out-finish =
    { $left ->
        [0] Finis de distribuer { $total } graines en { $divisor } parts égales.
       *[other] Finis de partager { $total } graines. Il peut en rester.
    }
deal-out-think = Y en a-t-il assez pour en donner une à chaque case ?
deal-out-done = Toutes les cases en ont autant, et le tas est vide.
deal-out-some-left = C’est équitable. Il en reste trop peu pour continuer.
scoop-groups-prompt = Avec { $total } graines, fais le plus possible de groupes de { $divisor }.
scoop-groups-think = Il en faut { $divisor } par case. Le tas en a-t-il encore assez ?
scoop-groups-done = Oui. On ne peut plus faire de groupe.
hidden-rows-figure = Une rangée de { $divisor } graines. Les autres sont cachées
divide-numbers-prompt = En { $total }, combien de fois { $divisor } ?
why-left-over-prompt = Pourquoi reste-t-il { $left } graines ?
why-left-over-few = Trop peu pour partager
why-left-over-odd = { $total } est un nombre impair
why-left-over-full = Les cases sont pleines
why-left-over-told = Il y a { $divisor } cases, et seulement { $left } graines.
why-left-over-not-odd = { $used } est impair aussi, et il ne reste rien.
why-left-over-not-full = Il y a de la place. Avec { $more } graines, chacune en a une de plus.
why-left-over-think = Que se passerait-il si tu continuais à distribuer ?
why-left-over-tried = Les voici distribuées. Chaque case en a-t-elle reçu une ?
