## Előre vagy hátra tekintő fejtörők: win, trap, before és review.

puzzle-ask-before = Az utolsó magod a csillaghoz érkezett. Melyik mezőből vetettél?
puzzle-ask-trap = Állíts csapdát, hogy utána biztosan nyerj magokat!
puzzle-ask-win =
    { $moves ->
        [1] Érj el { $target } pontot ezzel a lépéssel!
       *[other] Érj el { $target } pontot { $moves } lépésben! Melyik mezővel kezded?
    }
puzzle-think-before = Amelyik mezőből vetsz, az kiürül. Maradhat üres mező a magok útján?
puzzle-think-trap = Tudsz egyszerre két mezőre célozni, vagy olyanra, amelyik nem menekülhet?
puzzle-think-win = Hány mag hiányzik még? Honnan szerezheted meg?
puzzle-step-aim = Lépj úgy, hogy utána { puzzle-solution.house }be érkezhess!
puzzle-step-back = Lépkedj vissza a csillagtól, mezőnként egy maggal, az első üres mezőig!
puzzle-right-before = Igen! A lépés előtt { $seeds } mag volt { puzzle-solution.house }ben.
puzzle-right-trap = Igen! Nincs menekvés. Most csapj le!
puzzle-right-on-the-way = Igen! Az ellenfél már nem tud megállítani. Folytasd!
puzzle-short-win = Így { $score } pontod van. Ez még nem elég a győzelemhez.
puzzle-escapes-trap = Az ellenfél { puzzle-solution.house }ből vet, és megmenekül. Nincs mit elnyerned.
puzzle-escapes-win = Az ellenfél { puzzle-solution.house }ből vet. Így már nem biztos, hogy időben győzöl.
puzzle-differs = Ha { puzzle-step-threat.from }ből vetsz, { puzzle-solution.house }be is jut mag a csillag előtt. De az üres.
puzzle-rewind = Tegyük vissza a magokat, és vessük el újra!
puzzle-refused-far = Ez az ellenfél mezője. A saját oldaladon válassz!
puzzle-refused-full = Ebben a mezőben még van mag. Amelyikből vetettél, az most üres.
