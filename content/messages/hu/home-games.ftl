table-game-hand = Mi van a kezem alatt?
table-home-hand = Számoljanak meg együtt néhány babszemet, majd takarjon le belőlük párat. Gyermeke kiszámolja, hány van a keze alatt.
table-game-grab = Markolj!
table-home-grab =
    { $stage ->
        [grab-count] Markoljon néhány babszemet. Gyermeke sorba rakja, és egyenként megérintve megszámolja őket.
        [grab-left] Számoljanak meg néhány babszemet. Vegyen el párat, a többit takarja le. Gyermeke kiszámolja, hány maradt.
        [grab-one-more] Számoljanak meg néhány babszemet. Takarja le, és tegyen hozzá egyet. Gyermeke megmondja, most hány van.
        [grab-double] Markoljon babot. Gyermeke megmondja a dupláját, majd ellenőrzésül kirak még ugyanannyit.
        [grab-pairs] Számoljanak meg egy marék babot. Gyermeke megmondja, páros-e, majd ellenőrzésül párokba rakja.
        [grab-add] Markoljon három kis kupac babot. Gyermeke összeadja a három számot, majd ellenőrzésül megszámolja.
        [grab-tens] Számoljanak meg egy nagy marék babot. Gyermeke megmondja, hány tízes és hány egyes, majd tízes kupacokba rakja.
       *[other] Markoljanak mindketten babot. Gyermeke megszámolja, és megmondja, kinél van több, és mennyi van összesen.
    }
table-game-frame = Töltsd tele!
table-home-frame = Rakjon ki két kis kupac babot. Gyermeke az egyiket tízre pótolja a másikból, és megmondja az összeget.
table-game-tell = Meséld és játszd el!
table-home-tell = Mondjon rövid történetet vásárlásról. Gyermeke válaszol, majd babszemekkel el is játssza.
table-game-houses = Három mező
table-home-houses = Osszon el kilenc babszemet három pohárba: ezek 100-at, 10-et és 1-et érnek. Gyermeke leolvassa a számot, majd hozzáad vagy elvesz tízet.
table-game-deal = Markolj és ossz!
table-home-deal = Számoljanak meg egy marék babot. Gyermeke megmondja, hány jut egy embernek, majd ellenőrzésül szétosztja.
table-game-land = Hová érkezik?
table-home-land = Vessen babszemeket egyesével körbe egy tojástartóban. Gyermeke előre megmutatja, hová érkezik az utolsó.
