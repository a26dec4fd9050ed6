ten-pair-prompt =
    { $way ->
        [up] Remplis la boîte pour faire dix.
       *[down] Voici dix graines. Enlèves-en pour qu’il en reste { $end }.
    }
ten-pair-then =
    { $way ->
        [up] Combien en as-tu ajouté ?
       *[down] Combien en as-tu enlevé ?
    }
ten-end-prompt =
    { $way ->
        [up] On ajoute { $change } à { $start }. Fais d’abord dix, et arrête-toi.
       *[down] On enlève { $change } à { $start }. Reviens d’abord à dix, et arrête-toi.
    }
ten-end-then =
    { $way ->
        [up] Ajoute le reste dans ta tête. Combien en tout ?
       *[down] Enlève les autres dans ta tête. Combien en reste-t-il ?
    }
ten-change-prompt = On va de { $start } à { $end }. Va d’abord à dix, et arrête-toi.
ten-change-then =
    { $way ->
        [up] Pour arriver à { $end }, combien ajoute-t-on en tout ?
       *[down] Pour arriver à { $end }, combien enlève-t-on en tout ?
    }
ten-full = Une boîte pleine : ça fait dix.
frame-picture-end =
    { $way ->
        [up] Ajoute les graines dorées. Combien en tout ?
       *[down] Les graines dorées s’en vont. Combien en reste-t-il ?
    }
frame-picture-change =
    { $way ->
        [up] Combien en manque-t-il pour faire { $end } ?
       *[down] Combien faut-il en enlever pour qu’il en reste { $end } ?
    }
ten-frames-figure = Des boîtes de dix. Leurs graines : { $seeds }
ten-numbers-prompt = Trouve le nombre qui manque.
ten-within-think =
    { $way ->
        [up] Tu as { $start }. Peux-tu compter à partir de là ?
       *[down] Tu as { $start }. Peux-tu compter à rebours ?
    }
ten-within-solved =
    { $way ->
        [up] { $start } et { $change } font { $end }.
       *[down] { $start } moins { $change }, il reste { $end }.
    }
ten-first-seed =
    { $way ->
        [up] Tu as déjà { $start }. Avec une de plus, ça fait { $next }.
       *[down] Ne compte pas le { $start }. La première graine part : il en reste { $next }.
    }
ten-copied =
    { $asks ->
        [end] { $start }, c’est le départ. Cherchons l’arrivée.
       *[change] { $end }, c’est l’arrivée. De { $start } à { $end }, quel est l’écart ?
    }
ten-think =
    { $way ->
        [up] Tu as { $start }. Combien en faut-il pour remplir la boîte ?
       *[down] Tu as { $start }. Combien y en a-t-il hors de la boîte pleine ?
    }
ten-rest-think = Avec { $toTen }, tu es à dix. Combien faut-il encore en déplacer ?
ten-gold-think = Les graines dorées sont celles qui ont bougé. Peux-tu les compter ?
ten-reached =
    { $way ->
        [up] Ajoute { $toTen } pour faire dix. Il en reste { $rest } à ajouter.
       *[down] Enlève { $toTen } pour revenir à dix. Il faut encore en enlever { $rest }.
    }
ten-how-far = De { $start } à dix, il y a { $toTen }. Et de dix à { $end } ?
ten-beyond =
    { $way ->
        [up] Dix et { $rest } font { $end }.
       *[down] Dix moins { $rest }, il reste { $end }.
    }
ten-solved = D’abord { $toTen } pour arriver à dix, puis { $rest } pour arriver à { $end }.
ten-all-again =
    { $way ->
        [up] Sur les { $change }, on en a mis { $toTen } pour faire dix. Ajoute seulement { $rest }.
       *[down] Sur les { $change }, on en a déjà enlevé { $toTen }. Enlève seulement { $rest }.
    }
ten-stopped = Tu arrives à dix. Il faut continuer.
ten-turned = Il faut en enlever { $change } : d’abord { $toTen }, puis le reste dans la boîte pleine.
ten-one-leg = Il y a deux étapes : jusqu’à dix, puis après dix. Compte les deux.
ten-three-think = Combien font les deux premiers nombres ?
ten-three-first = { $one } et { $other } font { $start }. Continue à partir de là.
why-the-rest-prompt = On a fait dix. Pourquoi ajouter { $rest }, et pas { $change } ?
why-the-rest-used = { $toTen } des { $change } sont dans la boîte
why-the-rest-again = Non, il faut ajouter { $change }
why-the-rest-lost = On jette { $toTen } graines
why-the-rest-before = Au début, le tas en avait { $change }. Regarde où elles vont.
why-the-rest-told = On coupe { $change } en { $toTen } et { $rest }. Chaque graine compte une seule fois.
why-the-rest-not-lost = On ne jette rien. Compte les graines dorées : les { $change } sont là.
why-the-rest-think = D’où viennent les graines dorées de la boîte ?
