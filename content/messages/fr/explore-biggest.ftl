biggest-title = La capture record
biggest-task = Prépare la rangée d’en face. Combien peux-tu capturer ?
biggest-captured = Tu as capturé { $captured } graines !
biggest-missed = La dernière graine a fait { $seeds }, tout à gauche. Il faut 2 ou 3.
biggest-hint =
    { $houses ->
        [1] La dernière graine tombe tout à gauche. Fais-y { $size }.
       *[other] Chaque case reçoit 1. Fais { $size } en { $houses } cases, depuis la gauche.
    }
biggest-done = Ton record est de { $most } ! Peut-on le battre ?
biggest-beat-task = Essaie de battre { $most } ! Prépare des chaînes qui valent plus.
biggest-hoped = On dirait { $hoped }, mais c’est un grand chelem. Tu captures 0 !
biggest-short = Cette chaîne fait { $hoped } en tout. Vise plus que { $most }.
biggest-slams = Grands chelems
biggest-try = On dirait { $hoped }, mais rien n’est capturé
biggest-beat-done = Aucune ne capture. Le record reste { $most }.
biggest-why = Pourquoi aucun coup ne capture-t-il plus de { $most } ?
biggest-spare = Il faut laisser une case
biggest-spare-reply = Oui ! Et les autres donnent 3 au plus. Regarde.
biggest-few = On n’a semé que { $seeds } graines
biggest-few-reply = Ici, on en a semé { $seeds }, et c’est encore { $most }. Pourquoi ?
biggest-room = Une rangée n’a que { $most } graines
biggest-room-reply = Cette rangée en a bien plus. Mais capture-t-on un 4 ?
biggest-think = Combien de cases peux-tu capturer ? De combien de graines ?
biggest-first = Chaque case d’en face a 3. Que resterait-il à l’adversaire ?
biggest-each = On ne capture que des 2 et des 3, jamais un 4. Une case donne donc 3 graines au plus, quel que soit le coup.
biggest-all = On ne capture qu’en face. Prendre les { $houses } cases viderait la rangée : c’est un grand chelem, qui ne capture rien.
biggest-so = Tu captures donc { $houses } cases au plus, de 3 graines au plus. Personne ne battra ton record de { $most } !
