set-cut = Ennek a linknek hiányzik a vége. Kérd el újra az egész linket!
set-altered = Ennek a linknek egy része megváltozott. Kérd el újra a linket!
set-newer = Ezek a kérdések az oldal újabb változatából származnak. Ott kell megnyitni őket.
set-missing = Ebben a linkben nincsenek kérdések. Kérd el újra az egész linket!
set-untitled =
    { $questions ->
        [one] Egy fejtörő neked
       *[other] Kérdések neked
    }
set-make-own = Fejtörőt készítek
set-other-puzzles = Más fejtörők
