handfuls-aim = Découvrir une suite qui va de 11 en 11, s’en servir pour prévoir, et l’expliquer par les tours et le reste.
handfuls-needs = Par binôme : une boîte de douze œufs vide, { $all } graines et une étoile en papier.
handfuls-start = Semez { $first } graines depuis votre alvéole de droite, et marquez la dernière alvéole avec l’étoile. Les binômes cherchent d’autres poignées qui y finissent. Ils vident la boîte à chaque essai, partent de la même alvéole et la sautent à chaque tour.
handfuls-ask-step = Rangez vos poignées dans l’ordre. Quel est l’écart ? Pourquoi pas 12 ?
handfuls-ask-other = Mettez l’étoile là où finissent { $first } graines. Trouvez les poignées avant de semer.
handfuls-ask-never = Où aucune poignée ne finit-elle ? (Dans l’alvéole de départ.)
handfuls-reason = Un tour saute l’alvéole de départ : il prend 11 graines et passe une fois par l’alvéole marquée. Les poignées valent { $first }, plus des tours complets. La suivante serait { $next }, plus que les { $all } graines du jeu.
