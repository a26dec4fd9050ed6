biggest-aim = Trouver un maximum par essais, puis expliquer pourquoi on ne peut pas le dépasser.
biggest-needs = Par binôme : une boîte de douze œufs, et { $seeds } graines.
biggest-start = Mettez { $seeds } graines dans votre alvéole de droite, et 1 en face, tout à gauche. Semez, et capturez 2. Par deux, un élève remplit ensuite la rangée d’en face à sa guise ; l’autre joue le même coup et calcule la capture. Notez le record de la classe au tableau.
biggest-ask-record = Combien une alvéole peut-elle donner au plus ?
biggest-ask-slam = Mettez 2 graines partout en face. Que capturez-vous ? (Rien : c’est un grand chelem.)
biggest-ask-rule = Quel serait le record si le grand chelem capturait ? ({ $hoped })
biggest-reason = Une alvéole capturée contient 3 graines au plus. Prendre les six est un grand chelem, qui ne capture rien. Aucun coup ne dépasse donc { $houses } × 3 = { $most }. Pour y arriver, laissez vide l’alvéole d’en face à droite, et mettez 2 graines dans chacune des autres.
