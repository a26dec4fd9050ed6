last-seed-landed =
    { $seeds ->
        [1] Une graine, c’est un saut. Elle tombe dans la case entourée.
       *[other] { $seeds } graines, c’est { $seeds } sauts. La dernière tombe dans la case entourée.
    }
last-seed-think = Combien de graines y a-t-il dans la case à l’étoile ? Chaque graine fait un saut.
last-seed-first =
    { $seeds ->
        [1] Le saut 1 mène juste à côté. Reste-t-il des graines à semer ?
       *[other] Le saut 1 mène juste à côté. Continue jusqu’à { $seeds }.
    }
reach-house-prompt = Laquelle de tes cases arrive pile dans la case entourée ?
reach-house-reached =
    { $seeds ->
        [one] 1 graine, c’est 1 saut. On arrive pile dans la case entourée.
       *[other] { $seeds } graines, c’est { $seeds } sauts. On arrive pile dans la case entourée.
    }
reach-house-missed =
    { $seeds ->
        [one] 1 graine, c’est 1 saut. On n’arrive pas dans la case entourée.
       *[other] { $seeds } graines, c’est { $seeds } sauts. On n’arrive pas dans la case entourée.
    }
reach-house-think = Choisis une case. Combien de sauts jusqu’à la case entourée ? A-t-elle autant de graines ?
reach-house-first = Les nombres bleus comptent les sauts jusqu’à la case entourée. Où y a-t-il autant de graines ?
count-up-to-prompt = { $from } sont cachées. Touche des graines jusqu’à { $to }.
count-up-to-think = Dis { $from }. Quel nombre vient après ?
count-up-to-how-many = Combien de graines as-tu ajoutées ?
